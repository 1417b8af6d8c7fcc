// How long each of the dearest operations keeps another caller waiting.
const { httpClient, openSocket } = require("../support/clients.cjs");
const { createChequered, dearOperations, SEALED_CELLS } = require("../support/dear-operations.cjs");
const { elapsed, load, report, reportLoad } = require("../support/measure.cjs");
const { createSession, MOVE } = require("../support/play.cjs");
const { startServer } = require("../support/processes.cjs");

/** Twenty different subscriptions, each of whose messages takes most of a budget. */
async function subscribeGreedily(url, send) {
  const id = await createChequered(send);
  const socket = await openSocket(url);
  for (let count = 0; count < 20; count++) {
    const query = `subscription S${count} { sessionChanged(sessionId: "${id}", afterVersion: 1) { event { ${SEALED_CELLS} } } }`;
    socket.send(JSON.stringify({ id: `${count}`, type: "subscribe", payload: { query } }));
  }
  let messages = 0;
  await new Promise((resolve) => socket.on("message", () => ++messages === 20 && resolve()));
}

module.exports = async () => {
  const { url } = await startServer();
  const [send, bystander] = [httpClient(url), httpClient(url)];
  const waits = [];
  for (const [what, [query, variables]] of Object.entries(await dearOperations(send))) {
    let outcome;
    send(query, variables).then(() => (outcome = "answered"), ({ message }) => (outcome = `refused: ${message.slice(0, 40)}`)); // prettier-ignore
    let longest = 0;
    while (!outcome) longest = Math.max(longest, await elapsed(() => bystander("{ __typename }")));
    report(`${what} (${outcome})`, longest, "ms");
    waits.push(longest);
  }
  report("the longest wait that one caller caused another", Math.max(...waits), "ms", { atMost: 200 });

  const id = await createSession(send);
  await subscribeGreedily(url, send);
  reportLoad(
    "moves beside 20 of the dearest subscriptions",
    await load([() => bystander(MOVE, { id, column: 1 })], 200),
  );
};
