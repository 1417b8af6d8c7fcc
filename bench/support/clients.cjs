// Thin clients, so that the process making the load is not what limits it.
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

async function socketClient(url) {
  const socket = await openSocket(url);
  const waiting = new Map();
  let lastId = 0;
  socket.on("message", (text) => {
    const { id, type, payload } = JSON.parse(text);
    if (type === "complete") return;
    waiting.get(id)(type === "next" ? payload : { errors: payload });
    waiting.delete(id);
  });
  return (query, variables) =>
    new Promise((resolve) => {
      const id = `${++lastId}`;
      waiting.set(id, resolve);
      socket.send(JSON.stringify({ id, type: "subscribe", payload: { query, variables } }));
    }).then(dataOf);
}

/** Resolves to the socket and its first message. */
async function subscriber(url, sessionId) {
  const socket = await openSocket(url);
  const query = `subscription { sessionChanged(sessionId: "${sessionId}") { event { version state { score } } } }`;
  socket.send(JSON.stringify({ id: "1", type: "subscribe", payload: { query } }));
  const [first] = await once(socket, "message");
  return { socket, first: `${first}` };
}

module.exports = { httpClient, openSocket, socketClient, subscriber };
