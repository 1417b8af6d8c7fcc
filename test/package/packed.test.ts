import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Api } from "../support/api";
import { codeBlocks, ROOT } from "../support/docs";
import { expectPage, testEssentials } from "./essentials";
import { installedProject, PACKED_FILE } from "./install";

const project = installedProject(["graphql@17"], [PACKED_FILE]);
const { folder, run, write, compile, serve } = project;

describe("installed after graphql 17", () => testEssentials(project));

test("npx puzzle-sessions serves the pages, plays a session and plans", async () => {
  const { url } = await serve("npx", ["--no", "--", "puzzle-sessions"]);
  for (const path of ["/", "/graphiql"]) await expectPage(new URL(path, url));
  const api = Api.of({ url });
  const played = await api.call(
    "playScript",
    { sessionId: await api.create() },
    "event { state { score ... on ClawState { plan { optimal } } } }",
  );
  expect(played.event.state).toEqual({ score: 4, plan: { optimal: true } });
  expect(readdirSync(folder)).toContain("puzzle-sessions.sqlite");
});

test.each(["claw.py", "warehouse.java", "claw.cpp"])("npx puzzle-sessions checks %s", async (name) => {
  const solution = join(ROOT, "test/check/solutions", name);
  const printed = await run("npx", ["--no", "--", "puzzle-sessions", "check", solution, "--cases", "50", "--json"]);
  expect(JSON.parse(printed)).toMatchObject({ verdict: "passed", cases: 50 });
});

test("it comes with its schema, its manifest and its changelog", async () => {
  const schema = 'fs.readFileSync(require.resolve("puzzle-sessions/schema.graphql"), "utf8")';
  expect(await run("node", ["-p", schema])).toContain("type Mutation");
  expect(await run("node", ["-p", 'require("puzzle-sessions/package.json").name'])).toBe("puzzle-sessions\n");
  expect(readdirSync(join(folder, "node_modules/puzzle-sessions"))).toContain("CHANGELOG.md");
});

test("createApi and startServer are all that require gives", async () => {
  const names = await run("node", ["-p", 'Object.keys(require("puzzle-sessions")).sort().join()']);
  expect(names).toBe("createApi,startServer\n");
});

test("the documented import starts a server, and the process ends once it is closed", async () => {
  const program = codeBlocks("docs/embedding.md", "js").find((code) => code.includes("await server.close()"));
  write("program.mjs", program);
  expect(await run("node", ["program.mjs"])).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/graphql\n$/);
});

test("a program written against the types of 2.0 compiles, with no development packages", async () => {
  copyFileSync(join(ROOT, "test/fixtures/server-2.0.mts"), join(folder, "server.mts"));
  expect(await compile("--declaration", "--module", "node16", "server.mts")).toBe("");
});
