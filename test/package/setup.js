const { execFileSync } = require("node:child_process");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

/** Makes what the tests install: a packed file of the last build, and a git repository of the working tree. */
module.exports = ({ rootDir }) => {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-sessions-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const run = (program, ...args) => execFileSync(program, args, { cwd: rootDir, stdio: "pipe", encoding: "utf8" });

  const packed = run("npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", folder);
  process.env.PACKED_FILE = join(folder, packed.trim().split("\n").at(-1));

  const repository = join(folder, "repository.git");
  const git = (...args) => run("git", "--git-dir", repository, "--work-tree", rootDir, ...args);
  run("git", "init", "--bare", repository);
  git("add", "--all");
  git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-verify",
    "--no-gpg-sign",
    "-qm",
    "Test",
  );
  process.env.REPOSITORY = repository;

  // sqlite3's install script looks here first. Otherwise each install might compile it for minutes.
  const { version, binary } = require("sqlite3/package.json");
  const prebuild = `sqlite3-v${version}-napi-v${binary.napi_versions.at(-1)}-${process.platform}-${process.arch}.tar.gz`;
  run("tar", "-czf", join(folder, prebuild), "-C", "node_modules/sqlite3", "build/Release/node_sqlite3.node");
  process.env.npm_config_sqlite3_local_prebuilds = folder;
};
