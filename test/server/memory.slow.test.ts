import { request } from "node:http";
import { refusalIn } from "../support/api";
import { eventually, range, times } from "../support/helpers";
import { admittedBytes, NOTHING_HELD, shareInUse, WITH_METRICS } from "../support/metrics";
import { sharedServer } from "../support/shared-server";
import { overSocket, post, rawSocket } from "../support/transports";

const { server, api } = sharedServer({ probed: true, flags: WITH_METRICS });
const MEGABYTE = 1024 * 1024;
const LARGE_PAGE = "events(first: 30) { nodes { state { text } } }";

let large: string;
let small: string;
beforeAll(async () => {
  const board = times(200, () => times(200, () => 123_456_789));
  large = await api.create({ claw: { board, moves: range(1, 40) } });
  await api.call("playScript", { sessionId: large });
  small = await api.create();
});

afterEach(async () => {
  await eventually(async () => expect(await admittedBytes(server)).toEqual(NOTHING_HELD));
  expect(server.output()).not.toMatch(/Error|Warning|"level":50/);
});

/** Another caller keeps moving for as long as the load lasts, and each move must succeed. */
async function besideMoves<Result>(load: Promise<Result>) {
  let done = false;
  const ended = load.finally(() => (done = true));
  while (!done) await api.call("pickMove", { sessionId: small, column: 1 });
  return ended;
}

const largestDocument = async () => (await api.read(small, "document")).document.padEnd(4_000_000);

test("150 queries for the largest replies are each answered whole or told to wait", async () => {
  const ask = async () => {
    const text = await (await post(server.url, { query: `{ session(id: "${large}") { ${LARGE_PAGE} } }` })).text();
    return text.length > 12_000_000 && text.startsWith('{"data"') ? "whole" : refusalIn(JSON.parse(text)).code;
  };
  const outcomes = new Set(await besideMoves(Promise.all(times(150, ask))));
  outcomes.delete("RATE_LIMITED");
  expect(outcomes).toEqual(new Set(["whole"]));
}, 180_000);

test("clients that never read their large replies make way for one that does", async () => {
  const body = JSON.stringify({ query: `{ session(id: "${large}") { ${LARGE_PAGE} } }` });
  let answered = 0;
  const deaf = times(30, () =>
    request(server.url, { method: "POST", headers: { "content-type": "application/json" } }, () => answered++)
      .on("error", () => {})
      .end(body),
  );
  await besideMoves(eventually(() => expect(answered).toBe(30), Date.now() + 90_000));
  expect(await server.ask("memory")).toBeLessThan(300 * MEGABYTE);
  expect((await api.read(large, LARGE_PAGE)).events.nodes).toHaveLength(30);
  for (const client of deaf) client.destroy();
}, 180_000);

test("clients that announce the largest body and never send it make way for an import", async () => {
  const headers = { "content-type": "application/json", "content-length": 4 * MEGABYTE };
  const silent = times(40, () => request(server.url, { method: "POST", headers }).on("error", () => {}));
  for (const client of silent) client.write("{");
  await eventually(async () => expect(await shareInUse(server, "uploads")).toBeGreaterThan(0.75));
  await api.call("pickMove", { sessionId: small, column: 1 });
  await api.call("importSession", { document: await largestDocument() });
  for (const client of silent) client.destroy();
});

test("idle subscriptions keep their queries only as text, and others can import", async () => {
  const before = await server.ask("memory");
  const sockets = await Promise.all(times(2, () => rawSocket(server.url)));
  const unused = `solve(puzzle: { claw: { board: [${`[${"1 ".repeat(88)}]`.repeat(88)}] } }) { answer }`;
  for (let n = 0; n < 200; n++) {
    const query = `subscription S { sessionChanged(sessionId: "${small}") { event { version } } } query Q${n} { ${unused} }`;
    const payload = { query, operationName: "S" };
    sockets[n % 2].socket.send(JSON.stringify({ id: `${n}`, type: "subscribe", payload }));
  }
  const results = () => sockets.flatMap(({ messages }) => messages).filter(({ payload }) => payload.data);
  await eventually(() => expect(results()).toHaveLength(200), Date.now() + 90_000);
  await api.call("pickMove", { sessionId: small, column: 1 });
  await eventually(() => expect(results()).toHaveLength(400), Date.now() + 90_000);

  expect((await server.ask("memory")) - before).toBeLessThan(40 * MEGABYTE);
  await api.call("importSession", { document: await largestDocument() });
  for (const { socket } of sockets) socket.terminate();
}, 180_000);

test("subscribers whose messages do not fit in memory together each get every one, in order", async () => {
  const sockets = await Promise.all(times(12, () => rawSocket(server.url)));
  sockets.forEach(({ subscribe }, n) => {
    const drawings = times(20, (alias) => `s${n}_${alias}: state { text }`).join(" ");
    subscribe("1", `subscription { sessionChanged(sessionId: "${large}", afterVersion: 38) { event { version ${drawings} } } }`); // prettier-ignore
  });
  const versions = () =>
    sockets.map(({ messages }) => messages.map(({ payload }) => payload.data?.sessionChanged.event.version));
  await eventually(() => expect(versions()).toEqual(times(12, () => [39, 40, 41])), Date.now() + 90_000);
  for (const { socket } of sockets) socket.terminate();
}, 180_000);

test("a crowd of sockets that each send the largest import is served or told to wait", async () => {
  const document = await largestDocument();
  const query = "mutation ($document: String!) { importSession(document: $document) { __typename } }";
  // Sending can block this process for longer than a new socket may take to initialise, so all connect first.
  const sockets = times(60, () => overSocket(server.url));
  await Promise.all(sockets.map((send) => send("{ __typename }")));
  const outcomeOf = (send) =>
    send(query, { document }).then(
      ({ errors }) => errors?.[0].extensions.code ?? "imported",
      ({ code }) => (code === 1013 ? "RATE_LIMITED" : code),
    );
  const outcomes = new Set(await besideMoves(Promise.all(sockets.map(outcomeOf))));
  outcomes.delete("RATE_LIMITED");
  expect(outcomes).toEqual(new Set(["imported"]));
}, 180_000);
