// Compares looking ahead by `after` with looking ahead by forks, and `play` with one move a call.
const { deepEqual } = require("node:assert/strict");
const { execFile } = require("node:child_process");
const { join } = require("node:path");
const { promisify } = require("node:util");
const { httpClient } = require("../support/clients.cjs");
const { alternate, compare, load, report, times } = require("../support/measure.cjs");
const { clawBoard, columnFor, createSession, playRound, storage } = require("../support/play.cjs");
const { startServer } = require("../support/processes.cjs");

const MOVES_A_CALL = 100;
/** The example also creates its session, asks for the plan and asks where the plan leads. */
const REQUESTS_OUTSIDE_THE_LOOP = 3;

/** Loaded before an agent. It prints the number of requests, and the time from the first of them to the last answer. */
const COUNTER = `data:text/javascript,${encodeURIComponent(`
  const { fetch } = globalThis;
  let requests = 0, start, end;
  await fetch("data:,");
  globalThis.fetch = (...args) => {
    requests++;
    start ??= performance.now();
    return fetch(...args).finally(() => (end = performance.now()));
  };
  process.on("exit", () => console.log(JSON.stringify({ requests, ms: end - start })));
`)}`;

async function runAgent(script, puzzle, url) {
  const args = ["--import", COUNTER, join(__dirname, script), JSON.stringify(puzzle), url];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const { requests, ms } = JSON.parse(stdout.trim().split("\n").at(-1));
  const query = "query ($id: ID!) { session(id: $id) { state { playedMoves } } }";
  const { session } = await httpClient(url)(query, { id: /session: (\S+)/.exec(stdout)[1] });
  const moves = session.state.playedMoves;
  return { moves, requests, rate: (1000 * moves.length) / ms };
}

async function compareAgents(url, what, puzzle, reach) {
  const { example, forking } = await alternate({
    example: () => runAgent("../../examples/agent.mjs", puzzle, url),
    forking: () => runAgent("../peers/forking-agent.mjs", puzzle, url),
  });
  deepEqual(example.moves, forking.moves);
  const perMove = (example.requests - REQUESTS_OUTSIDE_THE_LOOP) / example.moves.length;
  report(`the example agent, ${what}`, perMove, "requests a move", { atMost: 2 });
  report("by forks", (forking.requests - 1) / forking.moves.length, "requests a move");
  compare("the example agent", example.rate, "forks", forking.rate, "moves a second", reach);
}

/** Like `playRound`, with the same reply. Its rate counts moves, not calls. */
async function playListsRound(clients, calls) {
  const query = `mutation ($id: ID!, $moves: [String!]!, $key: String) {
    play(sessionId: $id, moves: $moves, idempotencyKey: $key) { event { version state { score } } } }`;
  const ids = await Promise.all(clients.map((send) => createSession(send)));
  const movesOf = (call) => times(MOVES_A_CALL, (index) => `${columnFor(call * MOVES_A_CALL + index)}`);
  const { rate } = await load(
    clients.map(
      (send, index) => (call) => send(query, { id: ids[index], moves: movesOf(call), key: crypto.randomUUID() }),
    ),
    calls,
  );
  return { rate: rate * MOVES_A_CALL };
}

module.exports = async () => {
  const { url } = await startServer();
  await compareAgents(url, "20×20 warehouse of 26 letters", { warehouse: { storage: storage(20) } }, { atLeast: 10 });
  await compareAgents(url, "claw of 3 rows and 30 columns", { claw: { board: clawBoard(3, 30) } }, { atLeast: 10 });
  // A walk has two moves to try, so forks take only five requests a move.
  await compareAgents(url, "large walk", { random: { kind: "WALK", size: "LARGE", seed: 1 } });

  for (const [count, singleMoves] of [
    [1, 900],
    [64, 100],
  ]) {
    const clients = times(count, () => httpClient(url));
    const { lists, singles } = await alternate({
      lists: () => playListsRound(clients, 9),
      singles: () => playRound(clients, singleMoves),
    });
    const what = `play with ${MOVES_A_CALL} moves a call, ${count === 1 ? "one client" : `${count} clients`}`;
    compare(what, lists.rate, "pickMove", singles.rate, "moves a second", { atLeast: 10 });
  }
};
