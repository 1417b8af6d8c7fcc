const { playBoardgameRound } = require("../peers/boardgame-client.cjs");
const { httpClient, socketClient } = require("../support/clients.cjs");
const { alternate, compare, load, reportLoad, times } = require("../support/measure.cjs");
const { moveQuery, playRound } = require("../support/play.cjs");
const { newFile, startProcess, startServer } = require("../support/processes.cjs");

const CLIENTS = 64;
const MOVES = 150;

module.exports = async () => {
  const server = await startServer();
  const plainServer = await startProcess("peers/plain-server.cjs", newFile());
  const boardgameServer = await startProcess("peers/boardgame-server.cjs");
  const overHttp = times(CLIENTS, () => httpClient(server.url));
  const overSockets = await Promise.all(times(CLIENTS, () => socketClient(server.url)));

  const { http, empty, plain, socket, board, boardgame, aloneHttp, aloneSocket } = await alternate({
    http: () => playRound(overHttp, MOVES),
    empty: () =>
      load(
        overHttp.map((send) => () => send("{ __typename }")),
        MOVES,
      ),
    plain: () =>
      playRound(
        times(CLIENTS, () => httpClient(plainServer.url)),
        MOVES / 10,
      ),
    socket: () => playRound(overSockets, MOVES),
    board: () => playRound(overSockets, MOVES, moveQuery("score ... on ClawState { board basket }")),
    boardgame: () => playBoardgameRound(boardgameServer.url, CLIENTS, MOVES),
    aloneHttp: () => playRound(overHttp.slice(0, 1), 500),
    aloneSocket: () => playRound(overSockets.slice(0, 1), 500),
  });

  compare("moves over HTTP", http.rate, "{ __typename }", empty.rate, "a second", { atLeast: 0.7 });
  compare("moves over HTTP", http.rate, "the plain way", plain.rate, "a second", { atLeast: 8 });
  compare("moves over WebSocket", socket.rate, "boardgame.io", boardgame.rate, "a second", { atLeast: 2 });
  compare("the same with the whole board", board.rate, "boardgame.io", boardgame.rate, "a second", { atLeast: 1 });
  reportLoad("64 clients, HTTP", http);
  reportLoad("64 clients, WebSocket", socket);
  reportLoad("one client, HTTP", aloneHttp);
  reportLoad("one client, WebSocket", aloneSocket);
};
