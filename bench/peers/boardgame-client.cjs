// Speaks boardgame.io's protocol directly. Its own client would also run the game, and slow the load.
const { randomUUID } = require("node:crypto");
const { io } = require("socket.io-client");
const { load, times } = require("../support/measure.cjs");
const { columnFor } = require("../support/play.cjs");

async function playBoardgameRound(url, clients, moves) {
  const sockets = times(clients, () => io(url, { transports: ["websocket"], forceNew: true }));
  const ask = (socket, event, ...args) =>
    new Promise((resolve) => socket.once(event, (_, answer) => resolve(answer)).emit(event, ...args));

  const players = sockets.map(async (socket) => {
    const match = randomUUID();
    let { state } = await ask(socket, "sync", match, "0", undefined, 1);
    return async (turn) => {
      const action = { type: "MAKE_MOVE", payload: { type: "pick", args: [columnFor(turn)], playerID: "0" } };
      state = await ask(socket, "update", action, state._stateID, match, "0");
      if (state._stateID !== turn + 1) throw new Error("boardgame.io did not apply a move.");
    };
  });
  return load(await Promise.all(players), moves).finally(() => sockets.forEach((socket) => socket.close()));
}

module.exports = { playBoardgameRound };
