// How long one caller can keep others waiting, on a public server. STALLS picks the loads whose names contain it.
const { once } = require("node:events");
const { request } = require("node:http");
const { connect } = require("node:net");
const { setTimeout: sleep } = require("node:timers/promises");
const { httpClient, newPlayer, nextMessage, openSocket, sendOperation } = require("../support/clients.cjs");
const { aliases, createChequered, expensiveOperations, SEALED_CELLS } = require("../support/expensive-operations.cjs");
const { elapsed, report, times } = require("../support/measure.cjs");
const { clawBoard, createSession, longClaw, MOVE, move } = require("../support/play.cjs");
const { metricOf, startServer } = require("../support/processes.cjs");

const KEPT_UP_MS = 4_000;
/** A commit cannot be interrupted, so this load shows the disk and not the queues. It has no target. */
const LONGEST_WRITES = "20 forks of the longest session";
const PASTE = `${JSON.stringify(clawBoard(50))}, [1]`;
const SOLVE_TEXT = "query ($t: String!) { solve(puzzle: { text: $t }) { answer } }";

let seed = 0;
const plan = (size) =>
  `{ solve(puzzle: { random: { kind: CLAW, size: ${size}, seed: ${seed++} } }) { start { plannedMoves } } }`;

/** Writes every request on one connection without waiting for a reply, and reads replies for as long as a load lasts. */
async function pipeline(url, headers, bodies) {
  const { hostname, port, host, pathname } = new URL(url);
  const lines = Object.entries({ ...headers, host, "content-type": "application/json" }).map((pair) => pair.join(": "));
  const head = [`POST ${pathname} HTTP/1.1`, ...lines].join("\r\n");
  const socket = connect(port, hostname).on("error", () => {});
  socket.resume().write(bodies.map((body) => `${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`).join(""));
  await sleep(KEPT_UP_MS);
  socket.destroy();
}

/** Gives two rounds of what a player does, the quick steps and the slow ones. Each step is timed by `time`. */
async function otherCaller(url, headers) {
  const [send, sendSlow, socket] = [httpClient(url, headers), httpClient(url, headers), await openSocket(url, headers)];
  const hear = () => nextMessage(socket);
  async function quick(time) {
    const id = await time("create", () => createSession(send));
    sendOperation(
      socket,
      id,
      `subscription { sessionChanged(sessionId: "${id}") { event { version state { score } } } }`,
    );
    await time("subscribe", hear);
    await Promise.all([time("hear of a move", hear), time("move", () => move(send, id, 0))]);
    socket.send(JSON.stringify({ id, type: "complete" }));
    await time("read", () => send(`{ session(id: "${id}") { state { score text } } }`));
    await time("fork", () => send(`mutation { forkSession(sessionId: "${id}") { session { id } } }`));
  }
  async function slow(time) {
    await time("paste", () => sendSlow(SOLVE_TEXT, { t: PASTE }));
    await time("plan", () => sendSlow(plan("SMALL")));
    await sleep(100);
  }
  return { quick, slow };
}

/** Gives each load by its name. A load resolves when it is over, and its replies are thrown away unread. */
async function loadsOf(url, headers) {
  const send = httpClient(url, headers);
  const bodyOf = (query, variables) => Buffer.from(JSON.stringify({ query, variables }));
  const post = (body, signal) =>
    new Promise((resolve) => {
      const options = { method: "POST", headers: { ...headers, "content-type": "application/json" }, signal };
      request(url, options, (response) => response.resume().on("close", resolve))
        .on("error", resolve)
        .end(body);
    });
  const keepGoing = (count, nextBody) => () => {
    const end = Date.now() + KEPT_UP_MS;
    const repeat = async () => {
      while (Date.now() < end) await post(nextBody(), AbortSignal.timeout(end - Date.now() + 1));
    };
    return Promise.all(times(count, repeat));
  };
  const keepSending = (count, ...operation) => {
    const body = bodyOf(...operation);
    return keepGoing(count, () => body);
  };
  const onSocket = (use) => async () => {
    const socket = await openSocket(url, headers);
    await use(socket);
    await sleep(KEPT_UP_MS);
    socket.terminate();
  };

  const single = Object.entries(await expensiveOperations(send)).map(([name, operation]) => [
    name,
    bodyOf(...operation),
  ]);
  const [chequered, long] = [await createChequered(send), await longClaw(send)];
  const played = await createSession(send);
  const longPaste = { t: `solution(${JSON.stringify(clawBoard(200))}, [1])` };
  return {
    ...Object.fromEntries(single.map(([name, body]) => [name, () => post(body)])),
    "20 subscriptions whose every message costs most of a budget": onSocket((socket) =>
      times(20, (n) => sendOperation(socket, n, `subscription S${n} { sessionChanged(sessionId: "${chequered}", afterVersion: 1) { event { ${SEALED_CELLS} } } }`)),
    ),
    "ten queries, each with 100 aliases of a 3.6 kB paste": keepSending(10, `query ($t: String!) { ${aliases(100, "solve(puzzle: { text: $t }) { answer }")} }`, { t: `a = [1]\n${"f(a,1,2)\n".repeat(400)}` }),
    "idle subscriptions with padded variables, in falling sizes": onSocket(async (socket) => {
      const query = `subscription ($pad: [String!]!) { sessionUpdated(sessionId: "${long}") { state { after(moves: $pad) @skip(if: true) { score } } } }`;
      for (let id = 0, length = 4_000_000; length >= 1 && id < 100; id++) {
        sendOperation(socket, id, query, { pad: " ".repeat(length) });
        if (JSON.parse((await once(socket, "message"))[0]).type === "error") length = Math.floor(length / 2);
      }
    }),
    "48 long pastes in createSession": keepSending(48, "mutation ($t: String!) { createSession(puzzle: { text: $t }) { __typename } }", longPaste),
    "100 long readPuzzles": keepSending(100, "query ($t: String!) { readPuzzles(text: $t) { puzzle { answer } } }", longPaste),
    "18 plans": keepGoing(18, () => bodyOf(plan("LARGE"))),
    "4,000 plans on 20 sockets": () => Promise.all(times(20, onSocket((socket) => times(200, (id) => sendOperation(socket, id, plan("LARGE")))))),
    "11,900 pipelined queries": () => pipeline(url, headers, times(11_900, () => bodyOf("{ __typename }"))),
    "11,900 pipelined moves": () => pipeline(url, headers, times(11_900, (key) => bodyOf(MOVE, { id: played, column: 1, key: `${key}` }))),
    [LONGEST_WRITES]: keepSending(20, `mutation { forkSession(sessionId: "${long}") { __typename } }`),
  }; // prettier-ignore
}

/** Gives the longest that each step took, for any of the callers, while the load lasted. */
async function longestWaits(load, callers) {
  const longest = {};
  const time = async (step, action) => {
    let result;
    const milliseconds = await elapsed(async () => (result = await action()));
    longest[step] = Math.max(longest[step] ?? 0, milliseconds);
    return result;
  };
  let isOver = false;
  const repeat = async (round) => {
    while (!isOver) await round(time);
  };
  await Promise.all([load().then(() => (isOver = true)), ...callers.flatMap(Object.values).map(repeat)]);
  return longest;
}

async function settle(server) {
  while ((await metricOf(server, "admitted_bytes")) > 0) await sleep(100);
}

module.exports = async () => {
  // The other callers ask as fast as they are answered, and the loads store more than an address may in a day.
  const limits = ["--rate-limit", "1000000", "--daily-storage", "0"];
  const server = await startServer(undefined, "--trust-proxy", ...limits, "--metrics-port", "0");
  const { url } = server;
  const playerAt = async (address) => ({ ...(await newPlayer(httpClient(url))), "x-forwarded-for": address });
  const loads = await loadsOf(url, await playerAt("203.0.113.1"));
  const callers = [];
  for (const address of ["203.0.113.1", "203.0.113.2"]) callers.push(await otherCaller(url, await playerAt(address)));
  await longestWaits(() => sleep(1_000), callers);

  const [quickWaits, slowWaits] = [[], []];
  for (const [name, load] of Object.entries(loads).filter(([name]) => name.includes(process.env.STALLS ?? ""))) {
    const { paste, plan, ...quick } = await longestWaits(load, callers);
    const [step, milliseconds] = Object.entries(quick).reduce((a, b) => (b[1] > a[1] ? b : a));
    console.log(
      `${name}: ${step} ${milliseconds.toFixed()} ms, paste ${paste.toFixed()} ms, plan ${plan.toFixed()} ms`,
    );
    if (name !== LONGEST_WRITES) quickWaits.push(milliseconds);
    slowWaits.push(paste, plan);
    await settle(server);
  }
  report(`another caller's longest wait, under ${quickWaits.length} loads`, Math.max(...quickWaits), "ms", {
    atMost: 300,
  });
  report("their longest wait for a paste or a small plan", Math.max(...slowWaits), "ms", { atMost: 1_500 });
};
