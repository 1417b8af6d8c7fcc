const { startPostgres } = require("./start-postgres");

module.exports = async () => {
  if (!process.env.TEST_DATABASE_URL) globalThis.postgres = await startPostgres();
  process.env.TEST_POSTGRES = process.env.TEST_DATABASE_URL || globalThis.postgres.url;
};
