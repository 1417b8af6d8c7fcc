// The live lists: a teacher's table of participants, and what idle lists cost everyone else.
const { setTimeout: sleep } = require("node:timers/promises");
const {
  connected,
  dataOf,
  httpClient,
  newPlayer,
  nextMessage,
  openSocket,
  sendOperation,
} = require("../support/clients.cjs");
const { compareTurns, paced, quantile, report, takeTurns } = require("../support/measure.cjs");
const { createSession, move, playRound } = require("../support/play.cjs");
const { startServer } = require("../support/processes.cjs");

const PARTICIPANTS = 300;
const SECONDS = 20;
const IDLE_LISTS = 1_000;
const JOIN = "mutation ($id: ID!, $name: String) { joinSession(sessionId: $id, name: $name) { session { id } } }";
const TABLE = `subscription ($id: ID!, $after: String) { participantsUpdated(sessionId: $id, after: $after) {
  nodes { name session { id version state { score moveCount finished scriptLeft } } }
  pageInfo { endCursor hasNextPage } } }`;
const LIST = "subscription { sessionsUpdated { nodes { id title kind updatedAt } } }";

/** Subscribes to every page of the table. Gives, by session, the time at which each version was first shown. */
async function watchTable(url, headers, id) {
  const shownAt = new Map();
  const pageIn = (text) => dataOf(JSON.parse(text).payload).participantsUpdated;
  const show = (text) => {
    for (const { session } of pageIn(text).nodes) {
      const moments = shownAt.get(session.id) ?? [];
      while (moments.length <= session.version) moments.push(performance.now());
      shownAt.set(session.id, moments);
    }
  };
  for (let page = { hasNextPage: true }; page.hasNextPage;) {
    const socket = (await openSocket(url, headers)).on("message", show);
    sendOperation(socket, 1, TABLE, { id, after: page.endCursor });
    page = pageIn(await nextMessage(socket)).pageInfo;
  }
  return shownAt;
}

async function lesson() {
  const { url, stop } = await startServer(undefined, "--trust-proxy");
  const signUp = httpClient(url);
  const teacher = await newPlayer(signUp);
  const id = await createSession(httpClient(url, teacher));
  const answered = [];
  const participants = [];
  while (participants.length < PARTICIPANTS) {
    const send = httpClient(url, await newPlayer(signUp));
    const { session } = (await send(JOIN, { id, name: `Student ${participants.length}` })).joinSession;
    participants.push(async (turn) => {
      const { version } = (await move(send, session.id, turn)).pickMove.event;
      answered.push({ id: session.id, version, at: performance.now() });
    });
  }
  const shownAt = await watchTable(url, teacher, id);
  const latencies = await paced(participants, SECONDS);
  await sleep(2_000);

  const lags = answered.map(({ id, version, at }) => (shownAt.get(id)[version] ?? Infinity) - at);
  report("300 participants at a move a second, the table's median lag", quantile(lags, 0.5), "ms");
  report("the furthest that the owner's table is behind", Math.max(...lags), "ms", { atMost: 2_000 });
  report("a participant's move, 99th percentile", quantile(latencies, 0.99), "ms");
  await stop();
}

/** Each list is another player's, and guests make the moves. The sockets stay open in the turns without lists. */
async function idleLists() {
  const server = await startServer();
  const signUp = httpClient(server.url);
  const sockets = [];
  while (sockets.length < IDLE_LISTS) {
    const socket = await openSocket(server.url, await newPlayer(signUp));
    sendOperation(socket, 0, 'mutation { createSession(puzzle: { example: "claw-1" }) { __typename } }');
    await nextMessage(socket);
    sockets.push(socket);
  }
  const play = async (settleMs = 300) => {
    await sleep(settleMs);
    return playRound(await connected(server), { milliseconds: 2_000 });
  };
  const playBesideLists = async () => {
    await Promise.all(sockets.map((socket) => (sendOperation(socket, 1, LIST), nextMessage(socket))));
    // A list is idle only after the first poll, which reads it once more.
    const result = await play(2_500);
    for (const socket of sockets) socket.send('{"id":"1","type":"complete"}');
    return result;
  };
  const { none, beside } = await takeTurns({ none: play, beside: playBesideLists }, { rounds: 5 });
  compareTurns("moves beside 1,000 idle list subscriptions", beside, "none", none, { atLeast: 0.9 });
}

module.exports = async () => {
  await lesson();
  await idleLists();
};
