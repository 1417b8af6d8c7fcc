// 300 players behind one address, on a public server's defaults, an hour into a lesson. CLASS_SECONDS sets its length.
const { setTimeout: sleep } = require("node:timers/promises");
const { httpClient, newPlayer, subscriber } = require("../support/clients.cjs");
const { elapsed, paced, quantile, report, times } = require("../support/measure.cjs");
const {
  clawBoard,
  columnFor,
  createSession,
  documentOf,
  importSession,
  letter,
  storage,
} = require("../support/play.cjs");
const { metricOf, startServer, usageOf } = require("../support/processes.cjs");

const PLAYERS = 300;
const SECONDS = Number(process.env.CLASS_SECONDS ?? 60);
const EVENTS_SO_FAR = 3_600;
const PLAY = `mutation ($id: ID!, $move: String!, $key: String) {
  play(sessionId: $id, moves: [$move], idempotencyKey: $key) { event { version state { score text } } } }`;
const HINT = "query ($id: ID!) { session(id: $id) { state { plannedMoves } } }";

const GAMES = [
  { kind: "CLAW", puzzle: () => ({ board: clawBoard(30), moves: [] }), moveFor: columnFor },
  { kind: "WAREHOUSE", puzzle: () => ({ storage: storage(30), requests: [] }), moveFor: letter },
];

/** An hour of trying things out: 19 moves, and then an undo of all but one of them. */
function anHourOf({ kind, puzzle, moveFor }) {
  const eventAt = (turn) => (turn % 20 === 19 ? { type: "undone", count: 18 } : { type: "moved", move: moveFor(turn) });
  return documentOf(kind, puzzle(), times(EVENTS_SO_FAR, eventAt));
}

/** A player has a 30×30 session that they play and watch, and a medium warehouse to ask for a hint on. */
async function seat(url, seed) {
  const headers = await newPlayer(httpClient(url));
  const send = httpClient(url, headers);
  const game = GAMES[seed % GAMES.length];
  const id = await importSession(send, anHourOf(game));
  const warehouse = await createSession(send, { random: { kind: "WAREHOUSE", size: "MEDIUM", seed } });
  const { socket } = await subscriber(url, id, headers);
  const player = {
    heard: 0,
    move: (turn) => send(PLAY, { id, move: `${game.moveFor(turn)}`, key: crypto.randomUUID() }),
    askForHint: () => httpClient(url, headers)(HINT, { id: warehouse }),
  };
  socket.on("message", (text) => JSON.parse(text).payload.data && player.heard++);
  return player;
}

module.exports = async () => {
  const server = await startServer(undefined, "--trust-proxy", "--metrics-port", "0");
  const players = [];
  while (players.length < PLAYERS) players.push(await seat(server.url, players.length));

  const refusals = [];
  const noteRefusal = ({ message }) => refusals.push(message);
  const askAtOnce = () => Promise.all(players.map((player) => player.askForHint().catch(noteRefusal)));
  const moves = players.map((player) => (turn) => player.move(turn).catch(noteRefusal));
  const [latencies, hintsMs] = await Promise.all([paced(moves, SECONDS), sleep(5_000).then(() => elapsed(askAtOnce))]);
  await sleep(1_000);

  for (const message of new Set(refusals)) console.log(`  refused: ${message}`);
  report("a class of 300, moves and hints refused", refusals.length, "", { atMost: 0 });
  const unheard = latencies.length - players.reduce((sum, { heard }) => sum + heard, 0);
  report("moves that their watcher did not hear of", unheard, "", { atMost: 0 });
  report("the median move", quantile(latencies, 0.5), "ms");
  report("a move's 99th percentile", quantile(latencies, 0.99), "ms", { atMost: 300 });
  report("300 hints asked for at once, all answered in", hintsMs / 1_000, "s", {});
  report("of its 600 sessions, in memory", await metricOf(server, "cache_sessions"), "", { atLeast: 2 * PLAYERS });
  report("peak resident memory", usageOf(server).peakMegabytes, "MB");
};
