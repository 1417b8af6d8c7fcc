const { httpClient } = require("../support/clients.cjs");
const { alternate, compare, elapsed, load, median, times } = require("../support/measure.cjs");
const { BOARD, columnFor, documentOf, importSession, move } = require("../support/play.cjs");
const { startServer } = require("../support/processes.cjs");

const CALLS = 100;
const UNDO = "mutation ($id: ID!) { undo(sessionId: $id) { event { version state { score } } } }";
const STATE = "query ($id: ID!, $version: Int) { session(id: $id) { state(version: $version) { score } } }";

module.exports = async () => {
  const server = await startServer();
  const send = httpClient(server.url);
  // Sessions are made through a second server, so that the one measured has never seen them.
  const other = httpClient((await startServer(server.database)).url);
  const sessionOf = (events) => {
    const moves = times(events - 1, (turn) => ({ type: "moved", move: columnFor(turn) }));
    return importSession(other, documentOf("CLAW", { board: BOARD, moves: [] }, moves));
  };

  const warm = (call) => async (events) => {
    const id = await sessionOf(events - CALLS);
    await send(STATE, { id });
    return (await load([(turn) => call(id, turn, events - CALLS)], CALLS)).median;
  };
  const cold = async (events) => {
    const readings = [];
    for (let count = 0; count < 5; count++) {
      const id = await sessionOf(events);
      readings.push(await elapsed(() => send(STATE, { id })));
    }
    return median(readings);
  };

  for (const [what, measure, atMost] of [
    ["a move", warm((id, turn) => move(send, id, turn)), 2],
    ["an undo", warm((id) => send(UNDO, { id })), 2],
    [
      "the state at an old version",
      warm((id, turn, events) => send(STATE, { id, version: 1 + ((turn * 7919) % events) })),
      2,
    ],
    ["the first read", cold, 10],
  ]) {
    const { long, short } = await alternate({ long: () => measure(20_000), short: () => measure(1_000) });
    compare(`${what} near 20,000 events`, long, "1,000 events", short, "ms", { atMost });
  }
};
