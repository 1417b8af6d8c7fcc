const { socketClient, subscriber } = require("../support/clients.cjs");
const { alternate, compare, elapsed } = require("../support/measure.cjs");
const { createSession, move } = require("../support/play.cjs");
const { startProcess, startServer } = require("../support/processes.cjs");

const SUBSCRIBERS = 1_000;
const EVENTS = 100;

/** Gives a function that plays a round and resolves to its deliveries a second. */
async function audience(url, send, id) {
  let missing;
  let allDelivered;
  for (let count = 0; count < SUBSCRIBERS; count++) {
    (await subscriber(url, id)).socket.on("message", () => --missing === 0 && allDelivered());
  }
  return async () => {
    missing = SUBSCRIBERS * EVENTS;
    const delivered = new Promise((resolve) => (allDelivered = resolve));
    const milliseconds = await elapsed(async () => {
      for (let turn = 0; turn < EVENTS; turn++) await move(send, id, turn);
      await delivered;
    });
    return (1000 * SUBSCRIBERS * EVENTS) / milliseconds;
  };
}

module.exports = async () => {
  const server = await startServer();
  const send = await socketClient(server.url);
  const { first: sameBytes } = await subscriber(server.url, await createSession(send));
  const broadcaster = await startProcess("peers/broadcast-server.cjs", sameBytes);

  const { ours, bare } = await alternate({
    ours: await audience(server.url, send, await createSession(send)),
    bare: await audience(broadcaster.url, await socketClient(broadcaster.url), "any"),
  });
  compare("deliveries to 1,000 subscribers", ours, "a bare ws broadcast", bare, "a second", { atLeast: 0.5 });
};
