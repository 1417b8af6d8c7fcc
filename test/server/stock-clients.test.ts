import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { Client, fetchExchange } from "@urql/core";
import WebSocket from "ws";
import { eventually, range, times } from "../support/helpers";
import { admittedBytes, NOTHING_HELD, WITH_METRICS } from "../support/metrics";
import { ANSWERS, MUTATION, QUERY } from "../support/operations";
import { sharedServer } from "../support/shared-server";
import { type Json, post, rawSocket } from "../support/transports";

const { server, api } = sharedServer({ flags: WITH_METRICS });

test("a query and a mutation work from urql with its defaults", async () => {
  const client = new Client({ url: server.url, exchanges: [fetchExchange] });
  const results = [await client.query(QUERY, {}), await client.mutation(MUTATION, {})];
  expect(results.map(({ data, error }) => error ?? data)).toEqual(ANSWERS);
});

test("urql's subscription over HTTP is told to use the WebSocket", async () => {
  const client = new Client({ url: server.url, exchanges: [fetchExchange], fetchSubscriptions: true });
  const query = `subscription { sessionUpdated(sessionId: "${await api.create()}") { id } }`;
  const { error } = await new Promise<Json>((resolve) => client.subscription(query, {}).subscribe(resolve));
  expect(error.graphQLErrors).toMatchObject([{ message: expect.stringContaining("need a WebSocket") }]);
});

test.each([false, true])("a client of persisted queries falls back to the query (GET: %s)", async (useGet) => {
  const persisted = new PersistedQueryLink({ sha256: () => "hash", useGETForHashedQueries: useGet });
  const link = persisted.concat(new HttpLink({ uri: server.url }));
  const { data } = await new ApolloClient({ link, cache: new InMemoryCache() }).query({ query: gql(QUERY) });
  expect(data).toMatchObject(ANSWERS[0]);
});

/** Unlike fetch, this sends only the headers that it is given. */
async function exchange(method: string, search: string, headers: object, parts: (string | Buffer)[] = []) {
  const sent = request(server.url + search, { method, headers: { ...headers } });
  for (const part of parts) await new Promise((resolve) => sent.write(part, resolve));
  const [response] = await once(sent.end(), "response");
  return { status: response.statusCode, headers: response.headers, ...JSON.parse((await response.toArray()).join("")) };
}

test.each([
  [{}, 200],
  [{ "sec-fetch-site": "none" }, 200],
  [{ "sec-fetch-site": "same-origin" }, 200],
  [{ "sec-fetch-site": "cross-site", origin: "http://localhost:5173" }, 200],
  [{ connection: "Upgrade, HTTP2-Settings", upgrade: "h2c" }, 200],
  [{ "sec-fetch-site": "cross-site" }, 403],
  [{ "sec-fetch-site": "same-site" }, 403],
  [{ origin: "https://pages.example" }, 403],
])("a query by GET with %j has status %d", async (headers, status) => {
  const reply = await exchange("GET", `?${new URLSearchParams({ query: QUERY })}`, headers);
  expect([reply.status, reply.data]).toEqual([status, status === 200 ? ANSWERS[0] : undefined]);
});

test.each(["operationName=", "variables=", "operationName=&variables=&extensions="])(
  "a GET with %s is read as if that were left out",
  async (empty) => {
    const { data } = await exchange("GET", `?${new URLSearchParams({ query: QUERY })}&${empty}`, {});
    expect(data).toEqual(ANSWERS[0]);
  },
);

test("an idle connection is kept for longer than Caddy's 120 seconds", async () => {
  const { headers } = await exchange("GET", "?query={__typename}", {});
  expect(headers["keep-alive"]).toBe("timeout=125");
});

const body = JSON.stringify({ query: QUERY });
test.each([
  ["in chunks", {}, [body.slice(0, 9), body.slice(9)]],
  ["in many chunks", {}, [body, ...times(40, () => " ".repeat(10_000))]],
  ["compressed", { "content-encoding": "gzip" }, [gzipSync(body)]],
  ["after a byte-order mark", { "content-type": "Application/JSON; charset=UTF-8" }, [`\uFEFF${body}`]],
  ["in UTF-16", { "content-type": "application/json; charset=utf-16le" }, [Buffer.from(body, "utf16le")]],
])("a body %s is read", async (_, headers, parts) => {
  const { data } = await exchange("POST", "", { "content-type": "application/json", ...headers }, parts);
  expect(data).toEqual(ANSWERS[0]);
});

test.each([
  [{ accept: "text/csv" }, 406],
  [{ "content-type": "text/plain" }, 400],
])("a move with %j has status %d, and is not stored", async (headers, status) => {
  const id = await api.create();
  const query = `mutation { pickMove(sessionId: "${id}", column: 1) { __typename } }`;
  expect((await post(server.url, { query }, headers)).status).toBe(status);
  expect(await api.read(id, "version")).toEqual({ version: 1 });
});

test("a refusal has the header that its status calls for", async () => {
  expect(await exchange("PUT", "", {})).toMatchObject({ status: 405, headers: { allow: "GET, POST" } });
  expect(await exchange("GET", "?query={__typename}", { authorization: "Bearer unknown" })).toMatchObject({
    status: 401,
    headers: { "www-authenticate": "Bearer" },
  });
});

test("requests that are pipelined and then dropped leave nothing held", async () => {
  const id = await api.create({ claw: { board: times(200, () => times(200, () => 1_000_000_000)) } });
  const query = `{ session(id: "${id}") { a: document b: document c: document } }`;
  const socket = connect(server.port, "127.0.0.1").pause();
  socket.write(`GET /graphql?${new URLSearchParams({ query })} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(20));
  await eventually(async () => expect((await admittedBytes(server)).operations).toBeGreaterThan(1_000_000));
  socket.destroy();
  await eventually(async () => expect(await admittedBytes(server)).toEqual(NOTHING_HELD));
});

test.each(["identity", "gzip"])("an upload in %s that is dropped halfway leaves nothing held", async (encoding) => {
  const headers = { "content-type": "application/json", "content-encoding": encoding, "content-length": 100_000 };
  const sent = request(server.url, { method: "POST", headers }).on("error", () => {});
  sent.write(gzipSync(body).subarray(0, 20));
  await eventually(async () => expect((await admittedBytes(server)).uploads).toBeGreaterThan(0));
  sent.destroy();
  await eventually(async () => expect(await admittedBytes(server)).toEqual(NOTHING_HELD));
});

describe("on a socket", () => {
  const watching = (id: string) =>
    `subscription { sessionChanged(sessionId: "${id}", afterVersion: 1) { event { version } } }`;

  test("an id that is completed and used again at once has one subscription, and no false end", async () => {
    const sessionId = await api.create();
    const { socket, messages, subscribe } = await rawSocket(server.url);
    subscribe("same", watching(sessionId));
    for (let count = 0; count < 60; count++) {
      socket.send(JSON.stringify({ id: "same", type: "complete" }));
      subscribe("same", watching(sessionId));
    }
    subscribe("move", `mutation { pickMove(sessionId: "${sessionId}", column: 1) { __typename } }`);
    await eventually(() => expect(messages.length).toBeGreaterThanOrEqual(3));
    subscribe("last", "{ __typename }");
    await eventually(() => expect(messages.at(-1)).toEqual({ id: "last", type: "complete" }));
    expect(messages.filter(({ id }) => id === "same").map(({ type }) => type)).toEqual(["next"]);
  });

  test.each(["a", "é", "지", "🧸"])("answers of every length arrive whole, in the letter %s", async (letter) => {
    const { messages, subscribe } = await rawSocket(server.url);
    const ids = [...range(1, 140), ...range(4_030, 4_060), 30_000].map((count) => letter.repeat(count));
    for (const id of ids) subscribe(id, "{ __typename }");
    const answerTo = (id: string) => [
      { id, type: "next", payload: { data: { __typename: "Query" } } },
      { id, type: "complete" },
    ];
    await eventually(() => expect(messages).toHaveLength(2 * ids.length));
    expect(messages).toEqual(ids.flatMap(answerTo));
  });

  test("a ping is answered with its payload", async () => {
    const { socket, messages } = await rawSocket(server.url);
    socket.send('{"type":"ping","payload":{"n":1}}');
    await eventually(() => expect(messages).toEqual([{ type: "pong", payload: { n: 1 } }]));
  });

  test("a ping with a huge or deep payload gets a bare pong", async () => {
    const { socket, messages } = await rawSocket(server.url);
    socket.send(`{"type":"ping","payload":{"deep":${"[".repeat(10_000)}${"]".repeat(10_000)}}}`);
    socket.send(JSON.stringify({ type: "ping", payload: { huge: " ".repeat(4_000_000) } }));
    await eventually(() => expect(messages).toEqual([{ type: "pong" }, { type: "pong" }]));
  });

  test("control frames do not add up to a large message", async () => {
    const { socket } = await rawSocket(server.url);
    for (let count = 0; count < 2_000; count++) await once((socket.ping(Buffer.alloc(125)), socket), "pong");
    expect((await admittedBytes(server)).uploads).toBe(0);
  });

  const init = { type: "connection_init" };
  const subscription = (id: string) => ({ id, type: "subscribe", payload: { query: watching(watched) } });
  let watched: string;
  beforeAll(async () => (watched = await api.create()));

  test.each([
    ["a long id that is in use", 4409, () => [init, subscription("x".repeat(500)), subscription("x".repeat(500))]],
    ["an operation before connection_init", 4401, () => [subscription("1")]],
    ["a second connection_init", 4429, () => [init, init]],
    ["a message of no known type", 4400, () => [init, { type: "start" }]],
    ["a message that only a server sends", 4400, () => [init, { type: "connection_ack" }]],
  ])("%s closes it with code %d", async (_, code, messages) => {
    const socket = new WebSocket(server.url.replace("http", "ws"), "graphql-transport-ws");
    await once(socket, "open");
    for (const message of messages()) socket.send(JSON.stringify(message));
    expect((await once(socket, "close"))[0]).toBe(code);
  });

  test("a client that offers only the older subprotocol is told which one to offer", async () => {
    const [, response] = await once(
      new WebSocket(server.url.replace("http", "ws"), "graphql-ws"),
      "unexpected-response",
    );
    expect([response.statusCode, (await response.toArray()).join("")]).toEqual([
      400,
      expect.stringContaining("graphql-transport-ws"),
    ]);
  });

  test("no subprotocol closes it with code 4406", async () => {
    expect((await once(new WebSocket(server.url.replace("http", "ws")), "close"))[0]).toBe(4406);
  });
});
