import { dataSourceFor, upgrade } from "../../src/store/connect";
import { dialectFor } from "../../src/store/location";
import { Api } from "../support/api";
import { dump, newDatabase, sql } from "../support/database";
import { quietCopy } from "../support/fixtures";
import { expectOneLine, launch, runCli } from "../support/server";

test.each(["EUC_KR", "LATIN1"])("a database in %s is refused in one line, and gets no tables", async (encoding) => {
  const database = await newDatabase({ encoding });
  expectOneLine(await runCli(["--port", "0", "--database", database]), new RegExp(`${encoding}.*UTF8.*copy`));
  expect(await sql(database, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test("what an earlier release stored in such a database can be copied out", async () => {
  const [source, target] = [await newDatabase({ encoding: "EUC_KR" }), await newDatabase()];
  const dialect = dialectFor(source);
  const writer = await dataSourceFor(dialect, "write").initialize();
  await upgrade(dialect, writer).finally(() => writer.destroy());
  await sql(
    source,
    "INSERT INTO sessions (id, owner, kind, title, version, created_at, updated_at) VALUES ('a', 'guest', 'CLAW', '지게차', 1, 1, 1)",
  );
  await quietCopy(source, target);
  expect((await dump(target)).sessions).toMatchObject([{ title: "지게차" }]);
});

test("a database in SQL_ASCII holds and finds any title", async () => {
  const api = Api.of(await launch({ database: await newDatabase({ encoding: "SQL_ASCII" }) }));
  const title = "Ärger 지게차 🚜";
  await api.call("pickMove", { sessionId: await api.create(undefined, { title }), column: 1, idempotencyKey: title });
  const { data } = await api.send('{ sessions(search: "ärger 지게차 🚜") { nodes { title version } } }');
  expect(data.sessions.nodes).toEqual([{ title, version: 2 }]);
});
