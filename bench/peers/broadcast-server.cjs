// A bare ws broadcast. It sends the given bytes to every subscriber whenever it is sent a mutation.
const { WebSocketServer } = require("ws");

const message = process.argv[2];
const subscribers = new Set();
const server = new WebSocketServer({ port: 0, host: "127.0.0.1" }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);

server.on("connection", (socket) => {
  socket.on("message", (text) => {
    const { id, payload } = JSON.parse(text);
    if (!payload) return socket.send('{"type":"connection_ack"}');
    if (payload.query.startsWith("subscription")) return (subscribers.add(socket), socket.send(message));
    for (const subscriber of subscribers) subscriber.send(message);
    socket.send(JSON.stringify({ id, type: "next", payload: {} }));
  });
});
