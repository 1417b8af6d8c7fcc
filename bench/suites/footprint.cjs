const { statSync } = require("node:fs");
const { httpClient, subscriber } = require("../support/clients.cjs");
const { alternate, elapsed, report, times } = require("../support/measure.cjs");
const { createSession, move, moveWithoutKey, playRound } = require("../support/play.cjs");
const { startServer, usageOf } = require("../support/processes.cjs");

/** 10,000 sessions of 30×30 with ten moves each, and a subscriber on every tenth. */
async function peakMegabytes() {
  const { url, pid } = await startServer();
  const play = async (send) => {
    for (let count = 0; count < 200; count++) {
      const id = await createSession(send);
      if (count % 10 === 0) await subscriber(url, id);
      for (let turn = 0; turn < 10; turn++) await move(send, id, turn);
    }
  };
  await Promise.all(times(50, () => play(httpClient(url))));
  return usageOf({ pid }).peakMegabytes;
}

/** The whole file, puzzles and indexes included, after 500 sessions of 30×30 with 100 moves each. */
async function bytesPerMove(play) {
  const { url, database, stop } = await startServer();
  const clients = times(50, () => httpClient(url));
  for (let round = 0; round < 10; round++) await playRound(clients, 100, play);
  await stop();
  return statSync(database).size / 50_000;
}

async function startUp() {
  let server;
  const milliseconds = await elapsed(async () => (server = await startServer()));
  await server.stop();
  return milliseconds;
}

module.exports = async () => {
  report("start-up on a new file", (await alternate({ startUp })).startUp, "ms");
  report("disk for each move without a key", await bytesPerMove(moveWithoutKey), "bytes", { atMost: 100 });
  report("disk for each keyed move", await bytesPerMove(move), "bytes", {});
  report("peak memory", await peakMegabytes(), "MB", { atMost: 400 });
};
