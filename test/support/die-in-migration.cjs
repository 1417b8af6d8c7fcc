// Loaded into a server under test, to kill it when its migration has made every change and committed none.
const { Format2 } = require("../../dist/store/migrations/format-2");

const { up } = Format2.prototype;
Format2.prototype.up = async function (runner) {
  await up.call(this, runner);
  process.kill(process.pid, "SIGKILL");
};
