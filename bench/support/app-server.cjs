// The server as an app starts it. With "hook" it has an `onChange` that looks at each state, as an app's would.
const { startServer } = require("../../dist");

const [database, hook] = process.argv.slice(2);
const finishers = new Set();
const onChange = async ({ playerId, state }) => void (state.finished && finishers.add(playerId));

startServer({ port: 0, database, ...(hook && { onChange }) }).then(({ url }) => console.log(url));
