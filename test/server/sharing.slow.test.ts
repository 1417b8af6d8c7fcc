// How long the other caller waits is measured by the `stalls` benchmark. Here they must be served before the load ends.
import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { Api } from "../support/api";
import { eventually, times } from "../support/helpers";
import { aliases, square } from "../support/large";
import { admittedBytes, NOTHING_HELD, shareInUse, WITH_METRICS } from "../support/metrics";
import { sharedServer } from "../support/shared-server";
import { post, rawSocket } from "../support/transports";

const { server, api } = sharedServer({ flags: [...WITH_METRICS, "--trust-proxy"] });
const MEGABYTE = 1024 * 1024;
const plan = (seed: number, size: string) =>
  `{ solve(puzzle: { random: { kind: CLAW, size: ${size}, seed: ${seed} } }) { start { plannedMoves } } }`;
const LONG_PASTE = `solution(${JSON.stringify(square(200))}, [1])`;

let hog: Api;
let hogToken: string;
let others: { api: Api; headers: Record<string, string> }[];
let watched: string;
let seed = 0;

beforeAll(async () => {
  hog = Api.of(server, (hogToken = await api.newToken()));
  watched = await hog.create();
  others = [];
  for (const from of [{}, { "x-forwarded-for": "203.0.113.9" }]) {
    const headers = { ...from, authorization: `Bearer ${await api.newToken()}` };
    const send = async (query, variables) => (await post(server.url, { query, variables }, headers)).json();
    others.push({ api: new Api(send), headers });
  }
});

afterEach(async () => {
  await eventually(async () => expect(await admittedBytes(server)).toEqual(NOTHING_HELD));
  expect(server.output()).not.toMatch(/Error|Warning|"level":50/);
});

/** Another player at the same address, and a stranger, each do everything once. */
async function expectOthersServed() {
  for (const { api: other, headers } of others) {
    const sessionId = await other.create();
    const { socket, messages, subscribe } = await rawSocket(server.url, { headers });
    subscribe("1", `subscription { sessionChanged(sessionId: "${sessionId}", afterVersion: 1) { event { version } } }`);
    await other.call("pickMove", { sessionId, column: 1 });
    await eventually(() => expect(messages).toMatchObject([{ type: "next" }]));
    socket.terminate();
    expect(await other.read(sessionId, "state { moveCount }")).toEqual({ state: { moveCount: 1 } });
    await other.call("forkSession", { sessionId });
    await other.call("solve", { puzzle: { text: `${JSON.stringify(square(50))}, [1]` } });
    expect((await other.send(plan(seed++, "SMALL"))).errors).toBeUndefined();
  }
}

test.each<[string, number, (n: number) => string, object?]>([
  ["short pastes under 100 aliases", 20, () => `query ($t: String!) { ${aliases(100, "solve(puzzle: { text: $t }) { answer }")} }`, { t: `a = [1]\n${"f(a,1,2)\n".repeat(400)}` }],
  ["long pastes in createSession", 48, () => "mutation ($t: String!) { createSession(puzzle: { text: $t }) { __typename } }", { t: LONG_PASTE }],
  ["long readPuzzles", 100, () => "query ($t: String!) { readPuzzles(text: $t) { line } }", { t: LONG_PASTE }],
  ["plans", 40, (n) => plan(n, "LARGE")],
])("others are served while one player's %s are still waiting", async (_, count, query, variables = undefined) => {
  const sockets = await Promise.all(times(count, () => rawSocket(server.url, { headers: { authorization: hogToken } })));
  sockets.forEach(({ socket }, n) => socket.send(JSON.stringify({ id: "1", type: "subscribe", payload: { query: query(n), variables } })));
  await eventually(async () => expect((await admittedBytes(server)).operations).toBeGreaterThan(0));
  await expectOthersServed();
  expect(sockets.filter(({ messages }) => messages.length === 0).length).toBeGreaterThan(count / 4);
  for (const { socket } of sockets) socket.terminate();
}); // prettier-ignore

test("idle subscriptions that fill their share are evicted for others', and are told so", async () => {
  const { socket, messages } = await rawSocket(server.url, { headers: { authorization: hogToken } });
  const query = `subscription ($pad: [String!]!) { sessionUpdated(sessionId: "${watched}") { state { after(moves: $pad) @skip(if: true) { score } } } }`;
  const answerTo = async (id: string, length: number) => {
    socket.send(JSON.stringify({ id, type: "subscribe", payload: { query, variables: { pad: " ".repeat(length) } } }));
    return eventually(() => messages.find((message) => message.id === id).type);
  };
  let count = 0;
  for (let length = 4_000_000; length >= 1; length = Math.floor(length / 2)) {
    while ((await answerTo(`${count++}`, length)) === "next");
  }
  const told = messages.length;

  await expectOthersServed();
  expect(messages.slice(told)).toMatchObject([{ type: "error", payload: [{ extensions: { code: "RATE_LIMITED" } }] }]);
  socket.terminate();
});

test("uploads that fill their share are evicted for another's import, and are told so", async () => {
  const headers = { "content-type": "application/json", "content-length": 4 * MEGABYTE, authorization: hogToken };
  const statuses = [];
  const silent = times(32, () =>
    request(server.url, { method: "POST", headers }, ({ statusCode }) => statuses.push(statusCode)).on(
      "error",
      () => {},
    ),
  );
  for (const client of silent) client.write("{");
  await eventually(async () => expect(await shareInUse(server, "uploads")).toBeGreaterThan(0.79));
  // Small requests need none of that room, even where they tell no size. These are the same player's.
  const small = JSON.stringify({ query: "{ __typename }" });
  for (const [encoding, body] of Object.entries({ identity: small, gzip: gzipSync(small) })) {
    const sent = request(server.url, {
      method: "POST",
      headers: { "content-type": "application/json", "content-encoding": encoding, authorization: hogToken },
    });
    sent.write(body);
    const [response] = await once(sent.end(), "response");
    expect([response.resume().statusCode, statuses]).toEqual([200, []]);
  }

  const { document } = await hog.read(watched, "document");
  await others[0].api.call("importSession", { document: document.padEnd(4_100_000) });
  await eventually(() => expect(new Set(statuses)).toEqual(new Set([429])));
  for (const client of silent) client.destroy();
});

test("a caller who is alone has 80 forks of the longest session served at once", async () => {
  const sessionId = await hog.create();
  await hog.call("play", { sessionId, moves: times(19_999, () => "1") });
  const forks = times(80, () => hog.call("forkSession", { sessionId, version: 2_000 }, "session { version }"));
  expect(await Promise.all(forks)).toEqual(times(80, () => ({ session: { version: 2_000 } })));
});

test("a stranger's forbidden writes wait nowhere, so they cannot keep a session's owner waiting", async () => {
  const [{ api: owner }] = others;
  const [sessionId, long] = [await owner.create(), await hog.create()];
  await hog.call("play", { sessionId: long, moves: times(9_999, () => "1") });
  let forked = 0;
  const forks = times(24, () => hog.call("forkSession", { sessionId: long }).then(() => forked++));
  await eventually(() => expect(forked).toBeGreaterThan(0));
  expect(await hog.refused("play", { sessionId, moves: times(101, () => "1") })).toMatchObject({ code: "FORBIDDEN" });
  await owner.call("pickMove", { sessionId, column: 1 });
  expect(forked).toBeLessThan(20);
  await Promise.all(forks);
});

test("a caller who is alone has 20 of the largest boards stored at once", async () => {
  const board = square(200);
  expect(new Set(await Promise.all(times(20, () => hog.create({ claw: { board } })))).size).toBe(20);
});
