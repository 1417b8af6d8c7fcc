import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Api } from "../support/api";
import { codeBlocks, ROOT } from "../support/docs";
import { eventually } from "../support/helpers";
import { env, installedProject } from "./install";

const { folder, run, compile } = installedProject();

test("npx puzzle-sessions serves the pages, plays a session and plans", async () => {
  const server = spawn("npx", ["--no", "--", "puzzle-sessions", "--port", "0"], { cwd: folder, env, detached: true });
  try {
    let output = "";
    server.stdout.on("data", (text) => (output += text));
    const url = (await eventually(() => /listening at (\S+)/.exec(output)[1])) as string;

    for (const path of ["/", "/graphiql"]) {
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(new URL(path, url))).text());
      expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
    }
    const api = Api.of({ url });
    const played = await api.call(
      "playScript",
      { sessionId: await api.create() },
      "event { state { score ... on ClawState { plan { optimal } } } }",
    );
    expect(played.event.state).toEqual({ score: 4, plan: { optimal: true } });
    expect(readdirSync(folder)).toContain("puzzle-sessions.sqlite");
  } finally {
    process.kill(-server.pid);
    await once(server, "close");
  }
});

test.each(["claw.py", "walk.mjs", "warehouse.java", "claw.cpp"])("npx puzzle-sessions checks %s", async (name) => {
  const solution = join(ROOT, "test/check/solutions", name);
  const printed = await run("npx", ["--no", "--", "puzzle-sessions", "check", solution, "--cases", "50", "--json"]);
  expect(JSON.parse(printed)).toMatchObject({ verdict: "passed", cases: 50 });
});

test("a code generator can find the schema and the manifest", async () => {
  const schema = 'fs.readFileSync(require.resolve("puzzle-sessions/schema.graphql"), "utf8")';
  expect(await run("node", ["-p", schema])).toContain("type Mutation");
  expect(await run("node", ["-p", 'require("puzzle-sessions/package.json").name'])).toBe("puzzle-sessions\n");
});

test("startServer is all that require gives", async () => {
  expect(await run("node", ["-p", 'Object.keys(require("puzzle-sessions")).join()'])).toBe("startServer\n");
});

test("the documented import starts a server, and the process ends once it is closed", async () => {
  const [program] = codeBlocks("docs/getting-started.md", "js");
  writeFileSync(join(folder, "program.mjs"), program);
  expect(await run("node", ["program.mjs"])).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/graphql\n$/);
});

test("its types compile without the project's development packages", async () => {
  writeFileSync(
    join(folder, "typed.mts"),
    `import { startServer, type RunningServer, type ServerOptions } from "puzzle-sessions";
     export const started: Promise<RunningServer> = startServer({ port: 0 } satisfies ServerOptions);`,
  );
  expect(await compile("--module", "node16", "typed.mts")).toBe("");
});
