// Every socket sends all its moves at once, to a session of its own.
const { socketClient } = require("../support/clients.cjs");
const { compare, elapsed, median, report, times } = require("../support/measure.cjs");
const { createSession, moveWithoutKey } = require("../support/play.cjs");
const { startServer, usageOf } = require("../support/processes.cjs");

/** Making the sessions is not timed. Each move takes its key from its message's id. */
async function burst(server, sockets, moves) {
  const ids = [];
  while (ids.length < sockets.length) {
    ids.push(...(await Promise.all(sockets.slice(ids.length, ids.length + 100).map((send) => createSession(send)))));
  }
  let refused = 0;
  const playAll = (send, index) =>
    times(moves, (turn) => moveWithoutKey(send, ids[index], turn).catch(() => refused++));
  const before = usageOf(server).processorMs;
  const milliseconds = await elapsed(() => Promise.all(sockets.flatMap(playAll)));
  const microseconds = (1_000 * (usageOf(server).processorMs - before)) / (sockets.length * moves);
  return { milliseconds, microseconds, refused };
}

module.exports = async () => {
  for (const [count, moves] of [
    [300, 100],
    [2_000, 12],
  ]) {
    const server = await startServer();
    const sockets = [];
    while (sockets.length < count) sockets.push(await socketClient(server.url));
    const tenths = [];
    while (tenths.length < 6) tenths.push(await burst(server, sockets.slice(0, count / 10), moves));
    // The first three only warm the server up.
    const tenth = median(tenths.slice(3).map(({ microseconds }) => microseconds));
    const { milliseconds, microseconds, refused } = await burst(server, sockets, moves);

    const what = `${count.toLocaleString("en-US")} sockets × ${moves} moves`;
    report(`${what}, all answered in`, milliseconds / 1_000, "s", {});
    report(`${what}, refused`, refused, "moves", { atMost: 0 });
    compare(`${what}, processor time a move`, microseconds, "a tenth of the sockets", tenth, "µs", { atMost: 2 });
    await server.stop();
  }
};
