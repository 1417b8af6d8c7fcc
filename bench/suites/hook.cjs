const { connected } = require("../support/clients.cjs");
const { A_SECOND, compareTurns, takeTurns } = require("../support/measure.cjs");
const { playRound } = require("../support/play.cjs");
const { newFile, startProcess } = require("../support/processes.cjs");

async function roundsOn(...args) {
  const server = await startProcess("support/app-server.cjs", newFile(), ...args);
  return async () => playRound(await connected(server), A_SECOND);
}

module.exports = async () => {
  const contenders = { hooked: await roundsOn("hook"), plain: await roundsOn() };
  const { hooked, plain } = await takeTurns(contenders, { warmUps: 3, rounds: 5 });
  compareTurns("moves over HTTP with an onChange hook", hooked, "none", plain);
};
