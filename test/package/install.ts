import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { newFolder } from "../support/database";

export const { PACKED_FILE, REPOSITORY } = process.env;

// What `npm run` sets would make npm act on this project.
const env = Object.fromEntries(
  Object.entries({ ...process.env, npm_config_prefer_offline: "true", npm_config_audit: "false" }).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local|config_ignore_scripts)|PORT$|HOST$|DATABASE_URL$)/.test(name),
  ),
);

const running = new Set<() => Promise<unknown>>();
afterEach(() => Promise.all([...running].map((kill) => kill())));

export type Project = ReturnType<typeof newProject>;

/** An empty folder outside the checkout, and ways to work in it. */
export function newProject() {
  const folder = newFolder();

  const run = async (program: string, args: string[]) =>
    (await promisify(execFile)(program, args, { cwd: folder, env })).stdout;

  function write(name: string, text: string) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }

  /** Gives the compiler's complaints under strict settings. */
  const compile = (...args: string[]) =>
    run("node", [require.resolve("typescript/bin/tsc"), "--noEmit", "--strict", ...args]).catch(
      ({ stdout }) => stdout || "It failed.",
    );

  /** Starts a program that prints where it listens. It has a process group, so that a signal passes through npx. */
  async function serve(program: string, args: string[], port = "0") {
    const child = spawn(program, args, { cwd: folder, env: { ...env, PORT: port }, detached: true });
    const closed = once(child, "close").then(([code]) => (running.delete(kill), code));
    const kill = (signal: NodeJS.Signals = "SIGKILL") => (process.kill(-child.pid, signal), closed);
    running.add(kill);

    let output = "";
    child.stderr.on("data", (text) => (output += text));
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on("data", (text) => {
        const found = /listening at (\S+)/.exec((output += text));
        if (found) resolve(found[1]);
      });
      void closed.then(() => reject(new Error(`It exited: ${output}`)));
    });
    return { url, kill, output: () => output };
  }

  return { folder, run, write, compile, serve };
}

/** A new project, which runs `npm install` with each list of arguments before the tests. */
export function installedProject(...installs: string[][]) {
  const project = newProject();
  beforeAll(async () => {
    project.write("package.json", JSON.stringify({ allowScripts: { sqlite3: true } }));
    for (const args of installs) await project.run("npm", ["install", ...args]);
  });
  return project;
}
