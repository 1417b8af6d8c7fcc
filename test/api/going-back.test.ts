// The database goes back in time under running servers, as it does in a failover. test/postgres has a real one.
import { Api, subscribe, watch } from "../support/api";
import { sql } from "../support/database";
import { eventually } from "../support/helpers";
import { launch, type Server } from "../support/server";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();
let other: Server;
beforeAll(async () => (other = await launch({ database: server.database })));

const MOVES = "state { playedMoves }";
const LOST = [{ extensions: { code: "VERSION_CONFLICT", reason: "EVENTS_LOST" } }];
const play = async (on: Api, sessionId: string, ...moves: string[]) =>
  (await on.call("play", { sessionId, moves }, `event { ${MOVES} }`)).event.state.playedMoves;

/** Plays 1 and then 2, and gives the way to make the database lose the 2. */
async function sessionWithMoveToLose() {
  const sessionId = await api.create();
  await play(api, sessionId, "1");
  const [{ key, checksum }] = await sql(
    server.database,
    `SELECT key, checksum FROM sessions WHERE id = '${sessionId}'`,
  );
  await play(api, sessionId, "2");
  const loseIt = async () => {
    await sql(server.database, `UPDATE sessions SET version = 2, checksum = ${checksum} WHERE key = ${key}`);
    await sql(server.database, `DELETE FROM events WHERE session_key = ${key} AND version > 2`);
  };
  return { sessionId, loseIt };
}

test("a move after a lost one is answered, read and sent as it was stored", async () => {
  const { sessionId, loseIt } = await sessionWithMoveToLose();
  await loseIt();
  const seen = watch(server.url, sessionId, { afterVersion: 2, selection: `event { ${MOVES} }` });
  expect(await play(api, sessionId, "5")).toEqual(["1", "5"]);
  expect(await api.read(sessionId, MOVES)).toEqual({ state: { playedMoves: ["1", "5"] } });
  await eventually(() => expect(seen.changes).toEqual([{ event: { state: { playedMoves: ["1", "5"] } } }]));
});

test.each([[["5"]], [["5", "4"]]])(
  "a server does not trust its cache after another stored %j instead",
  async (moves) => {
    const [read, written] = [await sessionWithMoveToLose(), await sessionWithMoveToLose()];
    for (const { sessionId, loseIt } of [read, written]) {
      await loseIt();
      await play(Api.of(other), sessionId, ...moves);
    }
    expect(await api.read(read.sessionId, MOVES)).toEqual({ state: { playedMoves: ["1", ...moves] } });
    expect(await play(api, written.sessionId, "3")).toEqual(["1", ...moves, "3"]);
  },
);

test("a move cannot be undone twice", async () => {
  const { sessionId, loseIt } = await sessionWithMoveToLose();
  await loseIt();
  await Api.of(other).call("undo", { sessionId });
  expect(await api.refused("undo", { sessionId })).toMatchObject({ code: "ILLEGAL_MOVE" });
});

test.each([[[]], [["5"]], [["5", "4"]]])("subscribers are told of their lost event, when %j follows", async (moves) => {
  const { sessionId, loseIt } = await sessionWithMoveToLose();
  const subscribers = [
    watch(server.url, sessionId),
    subscribe(server.url, `sessionUpdated(sessionId: "${sessionId}") { version }`),
  ];
  await eventually(() => expect(subscribers.map(({ changes }) => changes.length)).toEqual([1, 1]));
  await loseIt();
  if (moves.length > 0) await play(Api.of(other), sessionId, ...moves);
  await eventually(() => expect(subscribers).toMatchObject([{ errors: LOST }, { errors: LOST }]));
  expect(subscribers.map(({ changes }) => changes.length)).toEqual([1, 1]);
});
