import { Api } from "../support/api";
import { dump, newDatabase } from "../support/database";
import { launch, runCli } from "../support/server";

const copy = (from: string, to: string) => runCli(["copy", "--from", from, "--to", to]);

test("a copy of a database that is being served has every row", async () => {
  const [source, target] = [await newDatabase(), await newDatabase()];
  const server = await launch({ database: source });
  const api = Api.of(server, await Api.of(server).newToken());
  await api.call("playScript", { sessionId: await api.create(), idempotencyKey: "play" });
  expect(await copy(source, target)).toMatchObject({ code: 0, stdout: expect.stringContaining("events: 9 rows") });
  expect(await dump(target)).toEqual(await dump(source));
});
