const { playBoardgameRound } = require("../peers/boardgame-client.cjs");
const { connected, socketClient } = require("../support/clients.cjs");
const { A_SECOND, compareTurns, load, middleOf, reportLoad, takeTurns, times } = require("../support/measure.cjs");
const { move, moveQuery, moveWithoutKey, playRound } = require("../support/play.cjs");
const { newFile, startProcess, startServer } = require("../support/processes.cjs");

const CLIENTS = 64;
const WHOLE_BOARD = moveQuery("score ... on ClawState { board basket }");

async function askEmptyQuery(peer) {
  const clients = await connected(peer);
  return load(
    clients.map((send) => () => send("{ __typename }")),
    A_SECOND,
  );
}

module.exports = async () => {
  const server = await startServer();
  const apollo = await startProcess("peers/apollo-server.cjs");
  const mercurius = await startProcess("peers/mercurius-server.cjs");
  const plain = await startProcess("peers/plain-server.cjs", newFile());
  const boardgame = await startProcess("peers/boardgame-server.cjs");
  const sockets = await Promise.all(times(CLIENTS, () => socketClient(server.url)));

  const turns = await takeTurns(
    {
      apollo: () => askEmptyQuery(apollo),
      http: async () => playRound(await connected(server), A_SECOND),
      mercurius: () => askEmptyQuery(mercurius),
      socket: () => playRound(sockets, A_SECOND),
      boardgame: () => playBoardgameRound(boardgame.url, CLIENTS, A_SECOND),
      board: () => playRound(sockets, A_SECOND, (send, id, turn) => move(send, id, turn, WHOLE_BOARD)),
    },
    { warmUps: 3, rounds: 9 },
  );
  const alone = await takeTurns({
    plain: async () => playRound(await connected(plain), A_SECOND),
    unkeyed: async () => playRound(await connected(server), A_SECOND, moveWithoutKey),
    http: async () => playRound(await connected(server, 1), 500),
    socket: () => playRound(sockets.slice(0, 1), 500),
  });

  compareTurns("keyed, durable moves over HTTP", turns.http, "stock Apollo Server's empty query", turns.apollo, { atLeast: 0.85 }); // prettier-ignore
  compareTurns("the same", turns.http, "Mercurius's empty query", turns.mercurius);
  compareTurns("over WebSocket, small reply", turns.socket, "boardgame.io in memory", turns.boardgame);
  compareTurns("the same with the whole board", turns.board, "boardgame.io", turns.boardgame, { atLeast: 1.3 });
  reportLoad("64 clients, HTTP", middleOf(turns.http));
  reportLoad("64 clients, WebSocket", middleOf(turns.socket));
  reportLoad("64 clients, HTTP, without keys", middleOf(alone.unkeyed));
  reportLoad("one client, HTTP", middleOf(alone.http));
  reportLoad("one client, WebSocket", middleOf(alone.socket));
  reportLoad("64 clients, HTTP, a transaction for each move", middleOf(alone.plain));
};
