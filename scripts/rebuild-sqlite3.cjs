// The install script of sqlite3 fetches a binary and never tries it, and that binary needs a newer C library than many
// Linux systems have. So npm runs this after an install in the clone, and it compiles the driver if that does not load.
const { spawnSync } = require("node:child_process");
const { dirname } = require("node:path");

const folder = dirname(require.resolve("sqlite3/package.json", { paths: ["."] }));

// A binary that does not suit the machine may end the process that loads it.
const loads = () => spawnSync(process.execPath, ["--eval", "require('./')"], { cwd: folder }).status === 0;

if (!loads()) {
  console.error("The sqlite3 driver does not load here, so it is being compiled. That takes a few minutes.");
  const { stderr } = spawnSync("npm run rebuild", { cwd: folder, shell: true, maxBuffer: Infinity });
  // The install goes on, because only a server on SQLite needs the driver.
  if (!loads()) {
    console.error(
      `${stderr}\nIt could not be compiled. Install Python, make and a C++ compiler, and run "npm ci" again.`,
    );
  }
}
