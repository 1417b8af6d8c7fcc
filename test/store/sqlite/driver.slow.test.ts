import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { newFolder, newSqliteFile } from "../../support/database";
import { ROOT } from "../../support/docs";
import { expectOneLine, runCli } from "../../support/server";

const CURE = `run "npm run rebuild" in ${dirname(require.resolve("sqlite3/package.json"))}`;

/** Starts the server with a script that runs first. */
function startAfter(script: string) {
  const file = join(newFolder(), "first.cjs");
  writeFileSync(file, script);
  return runCli(["--port", "0", "--database", newSqliteFile()], { NODE_OPTIONS: `--require "${file}"` });
}

test("a binary that does not load is refused in one line, with the system's reason and the way to compile it", async () => {
  const binary = join(newFolder(), "wrong.node");
  writeFileSync(binary, "not a library\n".repeat(20));
  const outcome = await startAfter(`const { dlopen } = process;
    process.dlopen = (module, file) => dlopen(module, file.includes("sqlite3") ? ${JSON.stringify(binary)} : file);`);
  expectOneLine(outcome, /does not load here \(.*wrong\.node.+\)/);
  expect(outcome.stderr).toContain(CURE);
  expect(jest.requireActual("sqlite3/package.json").scripts.rebuild).toBe("node-gyp rebuild");
});

test.each(["3.51.2", "3.9.2"])("SQLite %s is refused in one line", async (version) => {
  const outcome =
    await startAfter(`const { prototype } = require(${JSON.stringify(require.resolve("sqlite3"))}).Database;
    const { all } = prototype;
    prototype.all = function (sql, ...rest) {
      return all.call(this, sql.replace("sqlite_version()", "'${version}'"), ...rest);
    };`);
  expectOneLine(outcome, new RegExp(`runs SQLite ${version}, and 3.51.3 is needed`));
  expect(outcome.stderr).toContain(CURE);
});

// Compiling the real driver takes minutes, so a package of the same name stands in for it.
describe("the install step", () => {
  function install(load: string, rebuild: string) {
    const project = newFolder();
    const driver = join(project, "node_modules/sqlite3");
    mkdirSync(driver, { recursive: true });
    writeFileSync(join(driver, "package.json"), JSON.stringify({ scripts: { rebuild } }));
    writeFileSync(join(driver, "index.js"), `if (!require("fs").existsSync(__dirname + "/compiled")) ${load}`);
    const script = join(ROOT, "scripts/rebuild-sqlite3.cjs");
    const { status, stderr } = spawnSync(process.execPath, [script], { cwd: project, encoding: "utf8" });
    return { status, stderr, compiled: existsSync(join(driver, "compiled")) };
  }

  test("leaves alone a driver that loads", () => {
    expect(install(";", "mkdir compiled")).toEqual({ status: 0, stderr: "", compiled: false });
  });

  test.each(["throw new Error('GLIBC_2.38')", "process.kill(process.pid, 'SIGKILL')"])(
    "compiles one that does %s",
    (load) => {
      expect(install(load, "mkdir compiled")).toEqual({
        status: 0,
        stderr: expect.stringMatching(/^.*being compiled.*\n$/),
        compiled: true,
      });
    },
  );

  test("says why it could not compile, and lets the install go on", () => {
    expect(install("throw 1", "echo no make >&2 && exit 1")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/no make[^]*Install Python, make and a C\+\+ compiler/),
    });
  });
});
