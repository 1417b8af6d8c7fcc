import { pino } from "pino";
import { hashOf } from "../../src/players/token";
import { Database } from "../../src/store/database";
import { SqlPlayerStore } from "../../src/store/sql-player-store";
import { Api, watch } from "../support/api";
import { dump } from "../support/database";
import { eventually, times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();

test("a removal takes the player and all that is theirs, ends their subscriptions, and leaves the rest", async () => {
  await Api.of(server, await api.newToken()).create(undefined, { idempotencyKey: "kept" });
  const before = await dump(server.database);
  const token = await api.newToken();
  const [sessionId] = await Promise.all(
    times(60, (index) => Api.of(server, token).create(undefined, { idempotencyKey: `${index}` })),
  );
  await Api.of(server, token).call("playScript", { sessionId, idempotencyKey: "play" });
  const seen = watch(server.url, sessionId);
  await eventually(() => expect(seen.changes).toHaveLength(1));

  const database = await Database.open(server.database, pino({ level: "silent" }));
  const store = new SqlPlayerStore(database);
  const found = [await store.remove(hashOf(token)), await store.remove(hashOf(token))];
  await database.close();

  expect([found, await dump(server.database)]).toEqual([[true, false], before]);
  await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
});
