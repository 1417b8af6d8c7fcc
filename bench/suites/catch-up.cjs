// Subscribers who each read a log of 20,000 events from its start. On the largest board, the cache holds about a
// dozen such logs.
const { httpClient, openSocket } = require("../support/clients.cjs");
const { compare, elapsed } = require("../support/measure.cjs");
const { clawBoard, longClaw } = require("../support/play.cjs");
const { startServer } = require("../support/processes.cjs");

const EVENTS = 20_000;

async function readLog(url, id) {
  const socket = await openSocket(url);
  const query = `subscription { sessionChanged(sessionId: "${id}", afterVersion: 0) { event { version } } }`;
  socket.send(JSON.stringify({ id: "1", type: "subscribe", payload: { query } }));
  let missing = EVENTS;
  await new Promise((resolve) => socket.on("message", () => --missing === 0 && resolve()));
  socket.terminate();
}

module.exports = async () => {
  const { url } = await startServer();
  const send = httpClient(url);
  const ids = [];
  while (ids.length < 30) ids.push(await longClaw(send, clawBoard(200)));
  const microseconds = async (logs) =>
    (1000 * (await elapsed(() => Promise.all(logs.map((id) => readLog(url, id)))))) / (logs.length * EVENTS);

  await microseconds(ids.slice(-6));
  const fitting = await microseconds(ids.slice(-6));
  compare("a message, on 30 logs", await microseconds(ids), "6 logs", fitting, "µs", { atMost: 2 });
};
