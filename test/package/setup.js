const { execFileSync } = require("node:child_process");
const { mkdtempSync, readdirSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

/** Packs once for all the tests, because packing builds the whole project. */
module.exports = ({ rootDir }) => {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-sessions-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  execFileSync("npm", ["pack", "--pack-destination", folder], { cwd: rootDir, stdio: "pipe" });
  process.env.PACKED_FILE = join(folder, readdirSync(folder)[0]);
};
