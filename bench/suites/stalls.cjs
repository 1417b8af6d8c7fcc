// How long each of the dearest operations keeps another caller waiting.
const { httpClient, openSocket } = require("../support/clients.cjs");
const { aliases, dearOperations } = require("../support/dear-operations.cjs");
const { elapsed, load, report, reportLoad, times } = require("../support/measure.cjs");
const { createSession, MOVE } = require("../support/play.cjs");
const { startServer } = require("../support/processes.cjs");

/** Twenty different subscriptions, each of whose messages takes most of a budget. */
async function subscribeGreedily(url, send) {
  const storage = times(200, (row) => (row % 2 ? "AB" : "BA").repeat(100));
  const id = await createSession(send, { warehouse: { storage, requests: times(200, () => "AA") } });
  await send(`mutation { playScript(sessionId: "${id}") { __typename } }`);
  const socket = await openSocket(url);
  const state = `state { ... on WarehouseState { ${aliases(7, "sealed { row column }")} } }`;
  for (let count = 0; count < 20; count++) {
    const query = `subscription S${count} { sessionChanged(sessionId: "${id}", afterVersion: 1) { event { ${state} } } }`;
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
