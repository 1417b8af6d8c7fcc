const { execFile, execFileSync } = require("node:child_process");
const { once } = require("node:events");
const { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } = require("node:fs");
const { createServer } = require("node:net");
const { tmpdir } = require("node:os");
const { delimiter, dirname, join } = require("node:path");
const { promisify } = require("node:util");

/** Debian keeps these off the PATH. */
const DEBIAN = "/usr/lib/postgresql";

function findBinaries() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const programs = [...process.env.PATH.split(delimiter), ...debian].map((folder) => join(folder, "initdb"));
  const initdb = programs.find(existsSync);
  // It may be a link, with no link to the other programs beside it.
  return initdb && dirname(realpathSync(initdb));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A PostgreSQL of its own, in a temporary folder and on a loopback port. Given a primary's URL, it is its standby. */
async function startPostgres(primary) {
  const binaries = findBinaries();
  if (!binaries) throw new Error("PostgreSQL is not installed. Install it, or set TEST_DATABASE_URL.");
  const folder = mkdtempSync(join(tmpdir(), "puzzle-sessions-postgres-"));

  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(binaries, program), ["-D", "data", ...args], { cwd: folder, ...user });

  const port = await freePort();
  const start = () => run("pg_ctl", "start", "--log=log", "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
  const crash = () => run("pg_ctl", "stop", "--mode=immediate");
  if (primary)
    await run("pg_basebackup", "--dbname", primary, "--write-recovery-conf", "--checkpoint=fast", "--no-sync");
  else await run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    url: `postgres://postgres:not-for-logs@127.0.0.1:${port}/postgres`,
    start,
    crash,
    promote: () => run("pg_ctl", "promote"),
    // It may have been crashed already.
    remove: () =>
      crash()
        .catch(() => {})
        .then(() => rmSync(folder, { recursive: true })),
  };
}

module.exports = { findBinaries, freePort, startPostgres };
