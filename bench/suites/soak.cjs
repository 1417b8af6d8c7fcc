// 200 clients mix the most expensive operations and the worst habits for three minutes, while another client
// plays. SOAK_MINUTES sets another length.
const { once } = require("node:events");
const { request } = require("node:http");
const { setTimeout: sleep } = require("node:timers/promises");
const { Random } = require("../../dist/puzzles/random");
const { httpClient, openSocket } = require("../support/clients.cjs");
const { aliases, expensiveOperations } = require("../support/expensive-operations.cjs");
const { elapsed, quantile, report, times } = require("../support/measure.cjs");
const { createSession, longClaw, move } = require("../support/play.cjs");
const { metricOf, startServer, usageOf } = require("../support/processes.cjs");

const CLIENTS = 200;
const MINUTES = Number(process.env.SOAK_MINUTES ?? 3);
const MEGABYTE = 1024 * 1024;

/** Only the start of a reply is looked at, so that the clients leave the processor to the server. */
const outcomeIn = (start) => /"code":"(\w+)"/.exec(start.subarray(0, 2_000))?.[1] ?? "answered";

function post(url, body, onResponse) {
  return request(url, { method: "POST", headers: { "content-type": "application/json" } }, onResponse).end(body);
}

async function withSocket(url, use) {
  const socket = await openSocket(url);
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.once("close", (code) => resolve(`closed with ${code}`)));
  return Promise.race([use(socket), closed]).finally(() => socket.terminate());
}

const subscribe = (socket, id, payload) => socket.send(JSON.stringify({ id: `${id}`, type: "subscribe", payload }));

/** Each habit resolves to its outcome. */
async function habits(url, send) {
  const operations = Object.values(await expensiveOperations(send)).map(([query, variables]) => ({ query, variables }));
  const bodies = operations.map((operation) => Buffer.from(JSON.stringify(operation)));
  const messages = bodies.map((body) => Buffer.from(`{"id":"1","type":"subscribe","payload":${body}}`));
  const largeReply = bodies[operations.findIndex(({ query }) => query.includes("first: 30"))];
  const logs = [];
  while (logs.length < 20) logs.push(await longClaw(send));
  const watch = (id, args, selection) => `sessionChanged(sessionId: "${id}", ${args}) { event { ${selection} } }`;
  const unused = `solve(puzzle: { claw: { board: [${`[${"1 ".repeat(88)}]`.repeat(88)}] } }) { answer }`;

  const overHttp = (body) =>
    new Promise((resolve) => {
      let outcome = "dropped";
      post(url, body, (response) =>
        response.once("data", (start) => (outcome = outcomeIn(start))).on("close", () => resolve(outcome)),
      ).on("error", ({ code }) => resolve(code));
    });
  const linger = (random, outcome) => sleep(random.between(2_000, 20_000), outcome);
  const expensive = (random) => overHttp(random.pick(bodies));

  return [
    ...times(4, () => expensive),
    () => overHttp(largeReply),
    (random) =>
      withSocket(url, async (socket) => {
        socket.send(random.pick(messages), { binary: false });
        return outcomeIn((await once(socket, "message"))[0]);
      }),
    async (random) => {
      const deaf = post(url, largeReply, () => {}).on("error", () => {});
      return linger(random, "never read").finally(() => deaf.destroy());
    },
    (random) =>
      withSocket(url, (socket) => {
        times(10, (id) => {
          const query = `subscription S { ${watch(random.pick(logs), "", "version")} } query Q${random.between(0, 1e9)} { ${unused} }`;
          subscribe(socket, id, { query, operationName: "S" });
        });
        return linger(random, "idled with large queries");
      }),
    (random) =>
      withSocket(url, (socket) => {
        const selection = random.pick(["version", `state { ${aliases(20, "text")} }`]);
        subscribe(socket, 1, { query: `subscription { ${watch(random.pick(logs), "afterVersion: 0", selection)} }` });
        if (random.oneIn(2)) socket.pause();
        return linger(random, "caught up for a while");
      }),
    (random) =>
      withSocket(url, (socket) => {
        const puzzle = `{ random: { kind: CLAW, size: LARGE, seed: ${random.between(0, 1e9)} } }`;
        subscribe(socket, 1, { query: `{ solve(puzzle: ${puzzle}) { start { plannedMoves } } }` });
        return sleep(random.between(100, 3_000), "left a plan");
      }),
  ];
}

async function memoryOf(server) {
  const megabytes = async (name) => (await metricOf(server, `${name}_bytes`)) / MEGABYTE;
  return {
    heap: await megabytes("heap"),
    resident: await megabytes("resident"),
    admitted: await megabytes("admitted"),
  };
}

/** V8 collects and gives memory back only once it has been idle for a while, so this takes the least in half a minute. */
async function idleMemoryOf(server) {
  const readings = [];
  while (readings.length < 6) readings.push(await sleep(5_000).then(() => memoryOf(server)));
  return readings.reduce((least, reading) => (reading.heap < least.heap ? reading : least));
}

async function playUntil(end, send) {
  const [waits, failures] = [[], []];
  for (let id, turn = 0; Date.now() < end; turn++) {
    if (turn % 10_000 === 0) id = await createSession(send);
    waits.push(await elapsed(() => move(send, id, turn).catch((error) => failures.push(error))));
    await sleep(20);
  }
  return { waits, failures };
}

module.exports = async () => {
  const server = await startServer(undefined, "--metrics-port", "0");
  const send = httpClient(server.url);
  const choices = await habits(server.url, send);
  const before = await idleMemoryOf(server);

  const end = Date.now() + MINUTES * 60_000;
  const outcomes = {};
  const misbehave = async (seed) => {
    const random = new Random(seed);
    await sleep(random.between(100, 2_000));
    while (Date.now() < end) {
      const outcome = await random
        .pick(choices)(random)
        .catch(({ message }) => message);
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    }
  };
  const [{ waits, failures }] = await Promise.all([
    playUntil(end, httpClient(server.url)),
    ...times(CLIENTS, misbehave),
  ]);
  const after = await idleMemoryOf(server);

  console.log(`outcomes in ${MINUTES} minutes:`, outcomes);
  report(`failures among the other client's ${waits.length} moves`, failures.length, "", { atMost: 0 });
  report("its median wait", quantile(waits, 0.5), "ms");
  report("its 99th percentile", quantile(waits, 0.99), "ms");
  report("peak resident memory", usageOf(server).peakMegabytes, "MB", { atMost: 800 });
  report("still counted as held afterwards", after.admitted, "MB", { atMost: 0 });
  for (const what of ["heap", "resident"]) {
    console.log(`${what} when idle: ${before[what].toFixed()} MB before, ${after[what].toFixed()} MB after`);
  }
};
