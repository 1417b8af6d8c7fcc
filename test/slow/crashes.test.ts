import { Api } from "../support/api";
import { crashLoop } from "../support/crash-loop";
import { eventually, range, times } from "../support/helpers";
import { launch } from "../support/server";
import { overSocket, transports } from "../support/transports";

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
  const server = await launch({ probed: true });
  const [api, latecomer] = [new Api(connect(server.url)), new Api(overSocket(server.url))];
  const move = { sessionId: await latecomer.create(), column: 1 };
  await server.ask("holdMoves");
  const moves = Promise.all(times(10, () => api.call("pickMove", move, "event { version }")));
  await eventually(async () => expect(await server.ask("heldMoves")).toBe(10));

  const exited = server.kill("SIGTERM");
  await eventually(() => latecomer.refused("viewer"));
  expect(await latecomer.refused("pickMove", move)).toMatchObject({ code: "UNAVAILABLE" });
  server.tell("releaseMoves");

  expect((await moves).map(({ event }) => event.version).sort((a, b) => a - b)).toEqual(range(2, 11));
  expect(await exited).toBe(0);
  expect(await Api.of(await server.restart()).events(move.sessionId)).toHaveLength(11);
});
