import { once } from "node:events";
import { Api } from "../support/api";
import { crashLoop } from "../support/crash-loop";
import { holdWrites } from "../support/database";
import { eventually, range, times } from "../support/helpers";
import { launch } from "../support/server";
import { overSocket, rawSocket, transports } from "../support/transports";

test("through 20 kills, every acknowledged move is in the log exactly once", async () => {
  let server = await launch();
  await crashLoop([server.url], async (progress) => {
    for (let kills = 0; kills < 20; kills++) {
      await progress();
      server = await server.restart("SIGKILL");
    }
  });
}, 240_000);

test.each(transports)("SIGTERM finishes the moves accepted over %s, and refuses later ones", async (_, connect) => {
  const server = await launch();
  const [api, latecomer] = [new Api(connect(server.url)), new Api(overSocket(server.url))];
  const move = { sessionId: await latecomer.create(), column: 1 };
  const release = await holdWrites(server.database);
  const moves = Promise.all(times(10, () => api.call("pickMove", move, "event { version }")));
  // These are sent after the moves, so by their end the moves have been accepted.
  for (let reads = 0; reads < 2; reads++) expect(await api.read(move.sessionId, "version")).toEqual({ version: 1 });

  const exited = server.kill("SIGTERM");
  await eventually(() => latecomer.refused("viewer"));
  expect(await latecomer.refused("pickMove", move)).toMatchObject({ code: "UNAVAILABLE" });
  await release();

  expect((await moves).map(({ event }) => event.version).sort((a, b) => a - b)).toEqual(range(2, 11));
  expect(await exited).toBe(0);
  expect(await Api.of(await server.restart()).events(move.sessionId)).toHaveLength(11);
});

test("SIGTERM tells sockets to reconnect, and exits despite a stalled one", async () => {
  const server = await launch();
  const sessionId = await Api.of(server).create();
  const [listening, stalled] = [await rawSocket(server.url), await rawSocket(server.url)];
  listening.subscribe("1", `subscription { sessionChanged(sessionId: "${sessionId}") { event { version } } }`);
  await eventually(() => expect(listening.messages).toHaveLength(1));
  stalled.socket.pause();
  const closed = once(listening.socket, "close");

  // Status 0 also shows that it was done before its own deadline.
  expect(await server.kill("SIGTERM")).toBe(0);
  expect((await closed)[0]).toBe(1001);
  // After "complete" or "error" a client would not subscribe again.
  expect(listening.messages).toMatchObject([{ type: "next" }]);
});
