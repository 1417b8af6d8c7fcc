// Thin clients, so that the process making the load is not what limits it.
const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const { Agent, request } = require("node:http");
const WebSocket = require("ws");
const { atCleanUp } = require("./processes.cjs");

function dataOf({ data, errors }) {
  if (errors) throw new Error(errors[0].message);
  return data;
}

/** One connection. Gives a function that sends an operation and resolves to its data. */
function httpClient(url, headers = {}) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  atCleanUp(() => agent.destroy());
  const { hostname, port, pathname: path } = new URL(url);
  const options = {
    hostname,
    port,
    path,
    agent,
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
  };
  return (query, variables) =>
    new Promise((resolve, reject) => {
      request(options, (response) => {
        const parts = [];
        response.on("data", (part) => parts.push(part)).on("end", () => resolve(Buffer.concat(parts)));
      })
        .on("error", reject)
        .end(JSON.stringify({ query, variables }));
    }).then((body) => dataOf(JSON.parse(body)));
}

/** Servers close idle connections sooner than a round takes, so every turn over HTTP opens its own beforehand. */
async function connected({ url }, count = 64) {
  const clients = Array.from({ length: count }, () => httpClient(url));
  await Promise.all(clients.map((send) => send("{ __typename }")));
  return clients;
}

async function openSocket(url, headers = {}) {
  const socket = new WebSocket(url.replace("http", "ws"), "graphql-transport-ws", { headers });
  atCleanUp(() => socket.terminate());
  await once(socket, "open");
  socket.send('{"type":"connection_init"}');
  await new Promise((resolve, reject) => {
    socket.once("message", resolve).once("close", (code) => reject(new Error(`The socket closed with ${code}.`)));
  });
  return socket;
}

function sendOperation(socket, id, query, variables) {
  socket.send(JSON.stringify({ id: `${id}`, type: "subscribe", payload: { query, variables } }));
}

/** Its messages have UUIDs for ids, as the stock client's do, so each of its mutations has an idempotency key. */
async function socketClient(url, headers) {
  const socket = await openSocket(url, headers);
  const waiting = new Map();
  socket.on("message", (text) => {
    const { id, type, payload } = JSON.parse(text);
    if (type === "complete") return;
    waiting.get(id)(type === "next" ? payload : { errors: payload });
    waiting.delete(id);
  });
  socket.on("close", (code) => waiting.forEach((settle) => settle({ errors: [{ message: `Closed with ${code}.` }] })));
  return (query, variables) =>
    new Promise((resolve) => {
      const id = randomUUID();
      waiting.set(id, resolve);
      sendOperation(socket, id, query, variables);
    }).then(dataOf);
}

/** Resolves to the socket and its first message. */
async function subscriber(url, sessionId, headers) {
  const socket = await openSocket(url, headers);
  sendOperation(
    socket,
    1,
    `subscription { sessionChanged(sessionId: "${sessionId}") { event { version state { score } } } }`,
  );
  return { socket, first: await nextMessage(socket) };
}

/** Fails unless the socket's next message is a result. */
async function nextMessage(socket) {
  const [text] = await once(socket, "message");
  const { type, payload } = JSON.parse(text);
  dataOf(type === "next" ? payload : { errors: payload });
  return `${text}`;
}

/** Signs up, and gives the headers that say who is calling. */
async function newPlayer(send) {
  const { token } = (await send("mutation { createPlayer { token } }")).createPlayer;
  return { authorization: `Bearer ${token}` };
}

module.exports = {
  connected,
  dataOf,
  httpClient,
  newPlayer,
  nextMessage,
  openSocket,
  sendOperation,
  socketClient,
  subscriber,
};
