import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { puzzleKinds } from "../../src/puzzles/catalog";
import { Api } from "../support/api";
import { codeBlocks, ROOT } from "../support/docs";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();

const runAgent = (args: string[], env = {}) =>
  promisify(execFile)(process.execPath, ["examples/agent.mjs", ...args], { cwd: ROOT, env });

test("the example agent prints what the page for players says, in process and on a server", async () => {
  const command = codeBlocks("docs/players.md", "sh")[0].trim();
  for (const url of ["", server.url]) {
    const { stdout } = await promisify(execFile)("sh", ["-ec", `${command} ${url}`], { cwd: ROOT });
    expect(stdout).toBe(codeBlocks("docs/players.md", "text")[0]);
  }
});

test.each(puzzleKinds)("the example agent plays a %s alike in process and on a server", async (kind) => {
  const args = [JSON.stringify({ random: { kind } }), "--seeds", "4-5"];
  const { stdout } = await runAgent(args);
  expect(stdout).toMatch(/planner\n +4( +\d+){3}\n +5( +\d+){3}\n$/);
  expect((await runAgent([...args, server.url])).stdout).toBe(stdout);
  expect((await runAgent([...args, "--no-planner"])).stdout).toBe(stdout.replace(/ *\d+$/gm, "       -"));
});

test.each([
  [["--seeds", "1-2"], "needs a puzzle to generate"],
  [['{"random":{"kind":"CLAW"}}', "--seeds", "2-1"], "takes a range"],
])("the example agent refuses %j", async (args, message) => {
  await expect(runAgent(args)).rejects.toMatchObject({ stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["warehouse-1", "agent:   11 forklift requests\nplanner: 9 forklift requests"],
  ["walk-1", "agent:   17 steps\nplanner: 17 steps"],
])("the example agent finishes %s as a player, and leaves one session behind", async (example, results) => {
  const token = await api.newToken();
  const { stdout } = await runAgent([JSON.stringify({ example }), server.url], { PUZZLE_TOKEN: token });
  const { nodes } = await Api.of(server, token).call("sessions", {}, "nodes { id state { finished } }");
  expect(nodes).toMatchObject([{ state: { finished: true } }]);
  expect(stdout).toBe(`session: ${nodes[0].id}\n${results}\n`);
});
