import { Client } from "pg";
import { Api } from "../support/api";
import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();

test.each([
  ["sessions", "pickMove", (sessionId) => ({ sessionId, column: 1, idempotencyKey: "k" })],
  ["sessions", "renameSession", (sessionId) => ({ sessionId, title: "New" })],
  ["sessions", "deleteSession", (sessionId) => ({ sessionId })],
  ["players", "replaceToken", () => ({})],
])("a row of %s that another client has locked fails its own %s, and no other write", async (table, field, argsFor) => {
  const owner = Api.of(server, await api.newToken());
  const sessionId = await owner.create();
  const others = await Promise.all(times(4, () => api.create()));
  const id = table === "sessions" ? sessionId : (await owner.call("viewer", {}, "id")).id;
  const locker = new Client(server.database);
  await locker.connect();
  try {
    await locker.query(`BEGIN; SELECT FROM ${table} WHERE id = '${id}' FOR UPDATE`);
    let isWaiting = true;
    const refused = owner.refused(field, argsFor(sessionId)).finally(() => (isWaiting = false));
    let rounds = 0;
    for (; isWaiting; rounds++) {
      await Promise.all([
        api.create(),
        ...others.map((other) => api.call("pickMove", { sessionId: other, column: 1 })),
      ]);
    }
    expect(await refused).toMatchObject({ code: "UNAVAILABLE", message: expect.stringContaining("has locked") });
    expect([rounds > 2, await server.health()]).toEqual([true, 200]);

    const retried = owner.call(field, argsFor(sessionId));
    await locker.query("ROLLBACK");
    await retried;
  } finally {
    await locker.end();
  }
});
