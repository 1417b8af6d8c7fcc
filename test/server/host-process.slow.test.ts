import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { buildClientSchema, buildSchema, getIntrospectionQuery } from "graphql";
import { Api, watch } from "../support/api";
import { newSqliteFile, sql } from "../support/database";
import { ROOT } from "../support/docs";
import { eventually } from "../support/helpers";

async function startApp(file: string, ...args: string[]) {
  // The timeout ends an app that something keeps alive, and the test then fails on its exit code.
  const child = fork(join(ROOT, "test/support", file), args, {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    timeout: 50_000,
  });
  const ended = Promise.all([once(child, "exit"), text(child.stdout)]);
  const [report] = await once(child, "message");
  async function stop() {
    child.send("stop");
    const [[code], printed] = await ended;
    return { code, printed };
  }
  return { ...report, stop };
}

test("it changes nothing global, and after close nothing of it keeps the process alive", async () => {
  const app = await startApp("watchful-app.cjs", newSqliteFile());
  const api = Api.of(app);
  const sessionId = await api.create();
  const seen = watch(app.url, sessionId);
  // A plan starts a worker thread.
  await api.call("pickMove", { sessionId, column: 1 }, "session { state { plannedMoves } }");
  await eventually(() => expect(seen.changes.at(-1)).toEqual({ event: { version: 2 } }));
  expect(await app.stop()).toEqual({ code: 0, printed: "[]\n" });
});

test.each(["app", "api"])(
  "with the %s loaded first, neither sees the other's TypeGraphQL or TypeORM",
  async (first) => {
    const database = newSqliteFile();
    const app = await startApp("host-app.cjs", first, database);
    const api = Api.of(app);
    const served = buildClientSchema((await api.send(getIntrospectionQuery())).data);
    const sessionId = await api.create();
    expect(await api.read(sessionId, "version")).toEqual({ version: 1 });
    expect(await app.stop()).toMatchObject({ code: 0 });

    const published = buildSchema(readFileSync(join(ROOT, "schema.graphql"), "utf8"));
    expect(Object.keys(served.getTypeMap()).sort()).toEqual(Object.keys(published.getTypeMap()).sort());
    expect(new Set(app.schemas)).toEqual(
      new Set(["type Query {\n  session: Session!\n}\n\ntype Session {\n  cookie: String!\n}"]),
    );
    expect(app.types).toEqual(["Session"]);
    expect(app.tables).toEqual([{ name: "sessions" }]);
    expect(await sql(database, "SELECT id FROM sessions")).toEqual([{ id: sessionId }]);
  },
);
