// Loaded into a server under test, to kill it when its migration has made every change and committed none.
const { migrations } = require("../../dist/store/migrate");

const { prototype } = migrations.at(-1);
const { up } = prototype;
prototype.up = async function (runner) {
  await up.call(this, runner);
  process.kill(process.pid, "SIGKILL");
};
