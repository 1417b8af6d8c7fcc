import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export const ON_WINDOWS = process.platform === "win32";

export const MEMORY_MB = 1_024;
/** The runtime's own needs come on top of the heap that it is given. */
const DATA_LIMIT_KB = 2 * MEMORY_MB * 1_024;
/** This much is kept from the start of the output, and as much from its end. */
const KEPT_CHARACTERS = 4_000;
const GAP = "\n…\n";
const DRAIN_WITHIN_MS = 500;

/**
 * The shell limits the command's memory and leaves a watcher in its process group. The watcher reads descriptor 3,
 * which closes only when this process ends, and then kills the group. So even `kill -9` leaves nothing running.
 */
const LAUNCH_SCRIPT = `
  ulimit -c 0; ulimit -d ${DATA_LIMIT_KB} 2>/dev/null
  (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 &
  exec "$@" 3>&-`;

/** The status with which a shell says that there is no such command. */
export const NOT_INSTALLED = 127;

export interface Exit {
  readonly status?: number;
  readonly signal?: string;
}

export interface Command {
  readonly argv: readonly string[];
  readonly folder: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** A running command. Stopping it stops whatever it started. */
export class Child {
  /** Resolves once the command has ended and its output is read. */
  readonly ended: Promise<Exit>;
  private readonly process: ChildProcess;
  /** What each of its outputs gave. Outside Windows, one output carries all that is kept. */
  private readonly kept: string[] = [];
  private killed = false;

  /**
   * Without `keepOutput`, only standard error is kept. Standard output is thrown away, so a flood costs nothing.
   * When the command prints `startMark`, that and all before it are forgotten.
   */
  constructor(command: Command, keepOutput: boolean, startMark?: string) {
    this.process = launch(command, keepOutput);
    const outputs = [this.process.stdout, this.process.stderr].filter((stream) => stream !== null);
    for (const [index, output] of outputs.entries()) {
      output.setEncoding("utf8").on("data", (text: string) => {
        this.kept[index] = excerptOf((this.kept[index] ?? "") + text, startMark);
      });
    }
    process.prependListener("exit", this.kill);
    this.ended = this.finish(Promise.all(outputs.map((output) => new Promise((done) => output.on("close", done)))));
  }

  get output(): string {
    return this.kept.join("").replaceAll("\r\n", "\n");
  }

  async stop(): Promise<void> {
    this.kill();
    await this.ended;
  }

  private async finish(drained: Promise<unknown>): Promise<Exit> {
    const exit = await new Promise<Exit>((resolve) => {
      this.process.on("error", ({ message }) => {
        this.kept.push(message);
        resolve({ status: NOT_INSTALLED });
      });
      this.process.on("exit", (status, signal) => resolve(signal ? { signal } : { status: status! }));
    });
    this.kill();
    // A process that it started could hold the pipe open for ever.
    await Promise.race([drained, sleep(DRAIN_WITHIN_MS, undefined, { ref: false })]);
    for (const stream of this.process.stdio) stream?.destroy();
    return exit;
  }

  /** It is killed only once, because its number may later be given to another process. */
  private readonly kill = (): void => {
    if (this.killed) return;
    this.killed = true;
    process.off("exit", this.kill);
    killWithDescendants(this.process);
  };
}

function excerptOf(output: string, startMark?: string): string {
  const text = startMark ? output.split(startMark).at(-1)! : output;
  const fits = text.length <= 2 * KEPT_CHARACTERS + GAP.length;
  return fits ? text : text.slice(0, KEPT_CHARACTERS) + GAP + text.slice(-KEPT_CHARACTERS);
}

/** Windows has no process groups and needs no watcher, because Node.js has it end the children when their parent ends. */
function launch({ argv, folder, env }: Command, keepOutput: boolean): ChildProcess {
  const options = { cwd: folder, env: { ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder, ...env } };
  const stdout = keepOutput ? "pipe" : "ignore";
  if (ON_WINDOWS) return spawn(argv[0], argv.slice(1), { ...options, stdio: ["ignore", stdout, "pipe"] });
  // One pipe for both outputs keeps them in order.
  const script = keepOutput ? `exec 2>&1; ${LAUNCH_SCRIPT}` : LAUNCH_SCRIPT;
  return spawn("/bin/sh", ["-c", script, "sh", ...argv], {
    ...options,
    detached: true,
    stdio: ["ignore", stdout, "pipe", "pipe"],
  });
}

function killWithDescendants(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (ON_WINDOWS) {
    // Once it has ended, its number may be another process's.
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
    child.kill();
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group has already gone.
  }
}
