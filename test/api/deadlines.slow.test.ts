import { pino } from "pino";
import { withWriter } from "../../src/store/connect";
import { dialectFor } from "../../src/store/location";
import { Database } from "../../src/store/database";
import { inTransaction } from "../../src/store/sql";
import { Api } from "../support/api";
import { newDatabase } from "../support/database";
import { times } from "../support/helpers";
import { launch } from "../support/server";
import { overSocket } from "../support/transports";

// If each waited out the lock's timeout in its turn, this would take minutes.
test("while another process holds the locks, every waiting write is refused, and afterwards all is well", async () => {
  const server = await launch();
  const api = new Api(overSocket(server.url));
  const sessionId = await api.create();
  const dialect = dialectFor(server.database);

  await withWriter(dialect, (writer) =>
    inTransaction(dialect, writer, "write", async (runner) => {
      await runner.query("UPDATE sessions SET title = NULL");
      const refusals = await Promise.all(times(60, () => api.refused("pickMove", { sessionId, column: 1 })));
      expect(refusals).toMatchObject(times(60, () => ({ code: "UNAVAILABLE" })));
      expect(await api.read(sessionId, "version")).toEqual({ version: 1 });
    }),
  );
  expect(await api.call("pickMove", { sessionId, column: 1 }, "event { version }")).toEqual({ event: { version: 2 } });
  expect(await server.health()).toBe(200);
});

test("work that hangs is refused in the end, and a write that was refused while it waited never runs", async () => {
  const database = await Database.open(await newDatabase(), pino({ level: "silent" }));
  let release: () => void;
  const hang = new Promise<void>((resolve) => (release = resolve));
  const waiting = jest.fn();

  jest.useFakeTimers({ doNotFake: ["nextTick", "setImmediate"] });
  let outcomes;
  await new Promise<void>((isHanging) => {
    outcomes = Promise.allSettled([
      database.write(() => (isHanging(), hang)),
      database.write(waiting),
      database.read(() => hang),
    ]);
  });
  await jest.advanceTimersByTimeAsync(8_000);
  expect(await outcomes).toMatchObject(times(3, () => ({ reason: { code: "UNAVAILABLE" } })));

  release();
  await database.write(async () => {});
  jest.useRealTimers();
  await database.close();
  expect(waiting).not.toHaveBeenCalled();
});
