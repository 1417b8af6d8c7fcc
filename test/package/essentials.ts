import { join } from "node:path";
import { Api, watch } from "../support/api";
import { ROOT } from "../support/docs";
import { eventually } from "../support/helpers";
import type { Project } from "./install";

const COMMAND = "node_modules/.bin/puzzle-sessions";

/** What must work however the package was installed, and whatever was installed beside it. */
export function testEssentials({ run, write, serve }: Project) {
  test("it plays all three puzzles, resumes them after a restart and delivers a subscription", async () => {
    const games = [
      { example: "warehouse-1", answer: 11 },
      { example: "claw-1", answer: 4 },
      { example: "walk-1", answer: 17 },
    ];
    const first = await serve(COMMAND, []);
    const ids = await Promise.all(games.map(({ example }) => Api.of(first).create({ example })));
    for (const sessionId of ids) await Api.of(first).call("playScript", { sessionId, count: 1 });
    await first.kill();

    const second = await serve(COMMAND, []);
    for (const [index, sessionId] of ids.entries()) {
      const seen = watch(second.url, sessionId, { selection: "event { version createdAt state { score } }" });
      await eventually(() => expect(seen.changes).toMatchObject([{ event: { version: 2 } }]));
      const { event } = await Api.of(second).call("playScript", { sessionId }, "event { version }");
      const state = { score: games[index].answer };
      await eventually(() => expect(seen.changes.at(-1)).toMatchObject({ event: { ...event, state } }));
    }
  });

  test("it mounts in an app, with its page", async () => {
    write(
      "mounted.mjs",
      `import { createServer } from "node:http";
       import { createApi } from "puzzle-sessions";
       const authenticateRequest = () => ({ id: 7, name: "Ann" });
       const { handle } = await createApi({ path: "/puzzles", database: ":memory:", authenticateRequest });
       const server = createServer(handle).listen(0, "127.0.0.1", () =>
         console.log("listening at http://127.0.0.1:" + server.address().port + "/puzzles/graphql"));`,
    );
    const app = await serve("node", ["mounted.mjs"]);
    const api = Api.of(app);
    expect(await api.read(await api.create(), "editable")).toEqual({ editable: true });
    expect(await api.call("viewer", {}, "name")).toEqual({ name: "Ann" });
    await expectPage(new URL(".", app.url));
  });

  test("it runs the library", async () => {
    const script = 'require("puzzle-sessions/rules").createPuzzle({ example: "walk-1" }).answer';
    expect(await run("node", ["-p", script])).toBe("17\n");
  });

  test("it checks a solution", async () => {
    const printed = await run(COMMAND, [
      "check",
      join(ROOT, "test/check/solutions/walk.mjs"),
      "--cases",
      "50",
      "--json",
    ]);
    expect(JSON.parse(printed)).toMatchObject({ verdict: "passed", cases: 50 });
  });
}

/** Expects a page, and the built script that it names. */
export async function expectPage(url: URL) {
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
}
