import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ApolloClient, gql } from "@apollo/client";
import WebSocket from "ws";
import { Api } from "../support/api";
import { codeBlocks, recipe, ROOT } from "../support/docs";
import { eventually, range, times } from "../support/helpers";
import { launch } from "../support/server";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();

test("the example agent prints what the page for players says", async () => {
  const command = codeBlocks("docs/players.md", "sh")[0].replace("4000", `${server.port}`);
  const { stdout } = await promisify(execFile)("sh", ["-ec", command], { cwd: ROOT });
  expect(stdout.replace(/^session: \S+\n/, "")).toBe(codeBlocks("docs/players.md", "text")[0]);
});

test.each([
  ["warehouse-1", "agent:   11 forklift requests\nplanner: 9 forklift requests"],
  ["walk-1", "agent:   17 steps\nplanner: 17 steps"],
])("the example agent finishes %s as a player, and leaves one session behind", async (example, results) => {
  const token = await api.newToken();
  const args = ["examples/agent.mjs", JSON.stringify({ example }), server.url];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT, env: { PUZZLE_TOKEN: token } });
  const { nodes } = await Api.of(server, token).call("sessions", {}, "nodes { id state { finished } }");
  expect(nodes).toMatchObject([{ state: { finished: true } }]);
  expect(stdout).toBe(`session: ${nodes[0].id}\n${results}\n`);
});

test("the Apollo recipe gives each watcher every event once across a restart, and ends with the session", async () => {
  Object.assign(globalThis, { WebSocket });
  const { socketLink, sessionChanges } = recipe(2);
  const first = await launch();
  const caller = Api.of(first);
  const sessionId = await caller.create();
  const client = new ApolloClient({ cache: recipe(1).cache, link: socketLink(first.url.replace("http", "ws")) });
  const query = gql(`subscription ($sessionId: ID!, $afterVersion: Int) {
    sessionChanged(sessionId: $sessionId, afterVersion: $afterVersion) { event { version } } }`);
  const watch = () => {
    const seen: unknown[] = [];
    sessionChanges(client, query, sessionId).subscribe({
      next: ({ event }) => seen.push(event.version),
      error: ({ errors }) => seen.push(errors[0].extensions.code),
    });
    return seen;
  };

  const early = watch();
  await caller.call("play", { sessionId, moves: ["1", "2"] });
  await eventually(() => expect(early).toEqual([1, 2, 3]));
  const late = watch();
  await eventually(() => expect(late).toEqual([1, 2, 3]));

  await first.restart();
  await caller.call("play", { sessionId, moves: ["3", "4"] });
  await eventually(() => expect([early, late]).toEqual(times(2, () => range(1, 5))));
  await caller.call("deleteSession", { sessionId });
  await eventually(() => expect([early, late]).toEqual(times(2, () => [...range(1, 5), "NOT_FOUND"])));
});
