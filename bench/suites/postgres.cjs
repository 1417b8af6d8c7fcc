const { findBinaries, startPostgres } = require("../../test/postgres/start-postgres");
const { httpClient } = require("../support/clients.cjs");
const { alternate, reportLoad, times } = require("../support/measure.cjs");
const { playRound } = require("../support/play.cjs");
const { atCleanUp, startServer } = require("../support/processes.cjs");

module.exports = async () => {
  if (!findBinaries()) return console.log("Skipped: PostgreSQL is not installed.");
  const postgres = await startPostgres();
  atCleanUp(postgres.remove);
  const servers = [await startServer(postgres.url), await startServer(postgres.url)];
  const round = (count) => {
    const clients = times(64, (index) => httpClient(servers[index % count].url));
    return () => playRound(clients, 100);
  };

  const { one, two } = await alternate({ one: round(1), two: round(2) });
  reportLoad("64 clients, HTTP, one server", one);
  reportLoad("64 clients, HTTP, two servers", two);
};
