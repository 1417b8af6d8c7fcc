const { httpClient, socketClient } = require("../support/clients.cjs");
const { alternate, compare, load, times } = require("../support/measure.cjs");
const { createSession } = require("../support/play.cjs");
const { startServer } = require("../support/processes.cjs");

const FIRST_PAGE = "{ sessions { nodes { id title kind updatedAt } pageInfo { endCursor hasNextPage } } }";

async function serverWith(sessions) {
  const { url } = await startServer();
  const send = await socketClient(url);
  await load(
    times(200, () => () => createSession(send, { example: "claw-1" })),
    sessions / 200,
  );
  const read = httpClient(url);
  return async () => (await load([() => read(FIRST_PAGE)], 300)).median;
}

module.exports = async () => {
  const { many, few } = await alternate({ many: await serverWith(100_000), few: await serverWith(1_000) });
  compare("the first page among 100,000 sessions", many, "1,000", few, "ms", { atMost: 2 });
};
