import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { newDatabase } from "./database";

export const CLI = join(__dirname, "../../dist/cli.js");

const cleanEnvironment = { ...process.env, PORT: "", HOST: "", DATABASE_URL: "" };
const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((kill) => kill())));

interface Launch {
  database?: string;
  port?: number;
  flags?: string[];
  /** Loads probe.cjs into the server, for `ask`. */
  probed?: boolean;
}

export type Server = Awaited<ReturnType<typeof launch>>;

/** Starts the built server in a process of its own, in the heap that it promises to live in. */
export async function launch({ database, port = 0, flags = [], probed = false }: Launch = {}) {
  database ??= await newDatabase();
  const nodeFlags = [
    "--max-old-space-size=512",
    ...(probed ? ["--expose-gc", "-r", join(__dirname, "probe.cjs")] : []),
  ];
  const child = spawn(process.execPath, [...nodeFlags, CLI, "--port", `${port}`, "--database", database, ...flags], {
    env: cleanEnvironment,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const exited = once(child, "exit").then(([code]) => code);
  const kill = (signal: NodeJS.Signals = "SIGKILL") => (child.kill(signal), running.delete(kill), exited);
  running.add(kill);

  let output = "";
  child.stderr.on("data", (text) => (output += text));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => {
      const found = /listening at (\S+)/.exec((output += text));
      if (found) resolve(found[1]);
    });
    child.on("close", () => reject(new Error(`The server exited: ${output}`)));
  });

  const actualPort = Number(new URL(url).port);
  return {
    url,
    database,
    port: actualPort,
    kill,
    output: () => output,
    health: async () => (await fetch(new URL("/health", url))).status,
    /** Starts it again on the same port and database. */
    async restart(signal?: NodeJS.Signals): Promise<Server> {
      await kill(signal);
      return launch({ database, port: actualPort, flags, probed });
    },
    async ask(name: string, ...args: unknown[]) {
      child.send({ name, args });
      return (await once(child, "message"))[0].answer;
    },
  };
}

/** Runs the command line to its end. */
export function runCli(args: string[], env = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [CLI, ...args],
      { env: { ...cleanEnvironment, ...env }, timeout: 30_000 },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

export function expectOneLine({ code, stdout, stderr }, pattern: RegExp) {
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringMatching(pattern)],
  });
}
