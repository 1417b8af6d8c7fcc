import { type ChildProcess, spawn } from "node:child_process";
import type { Duplex, Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

export const MEMORY_MB = 1_024;
/** The runtime's own needs come on top of the heap that it is given. */
const DATA_LIMIT_KB = 2 * MEMORY_MB * 1_024;
/** This much is kept from the start of the output, and as much from its end. */
const KEPT_CHARACTERS = 4_000;
const DRAIN_WITHIN_MS = 500;

/**
 * The shell limits the command's memory and leaves a watcher in its process group. The watcher reads descriptor 4,
 * which closes only when this process ends, and then kills the group. So even `kill -9` leaves nothing running.
 */
const LAUNCH_SCRIPT = `
  ulimit -c 0; ulimit -d ${DATA_LIMIT_KB} 2>/dev/null
  (read -r _ <&4; kill -KILL 0) >/dev/null 2>&1 3>&- &
  exec "$@" 4>&-`;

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

/** A command that runs in a process group of its own, so that stopping it stops whatever it started. */
export class Child {
  /** Descriptor 3 of the command, for reading and writing. */
  readonly channel: Duplex;
  /** Resolves once the command has ended and its output is read. */
  readonly ended: Promise<Exit>;
  private readonly process: ChildProcess;
  private head = "";
  private tail = "";
  private cut = false;
  private killed = false;

  /** Without `keepOutput`, only standard error is kept. Standard output is thrown away, so a flood costs nothing. */
  constructor({ argv, folder, env }: Command, keepOutput: boolean) {
    this.process = spawn("/bin/sh", ["-c", keepOutput ? `exec 2>&1; ${LAUNCH_SCRIPT}` : LAUNCH_SCRIPT, "sh", ...argv], {
      cwd: folder,
      env: { ...process.env, TMPDIR: folder, ...env },
      detached: true,
      stdio: ["ignore", keepOutput ? "pipe" : "ignore", "pipe", "pipe", "pipe"],
    });
    const output = (this.process.stdout ?? this.process.stderr)!;
    output.setEncoding("utf8").on("data", (text: string) => this.keep(text));
    // Writing to a command that has died fails, and `ended` already tells of that.
    this.channel = (this.process.stdio[3] as Duplex).on("error", () => {});
    process.prependListener("exit", this.kill);
    this.ended = this.finish(output);
  }

  get output(): string {
    return this.head + (this.cut ? "\n…\n" : "") + this.tail;
  }

  async stop(): Promise<void> {
    this.kill();
    await this.ended;
  }

  private async finish(output: Readable): Promise<Exit> {
    const drained = new Promise((resolve) => output.on("close", resolve));
    const exit = await new Promise<Exit>((resolve, reject) => {
      this.process.on("error", reject);
      this.process.on("exit", (status, signal) => resolve(signal ? { signal } : { status: status! }));
    });
    this.kill();
    // A process that left the group could hold the pipe open for ever.
    await Promise.race([drained, sleep(DRAIN_WITHIN_MS, undefined, { ref: false })]);
    for (const stream of this.process.stdio) stream?.destroy();
    return exit;
  }

  /** The group is killed only once, because its number may later be given to another group. */
  private readonly kill = (): void => {
    if (this.killed) return;
    this.killed = true;
    process.off("exit", this.kill);
    try {
      process.kill(-this.process.pid!, "SIGKILL");
    } catch {
      // The group has already gone.
    }
  };

  private keep(text: string): void {
    const room = KEPT_CHARACTERS - this.head.length;
    this.head += text.slice(0, room);
    const rest = this.tail + text.slice(room);
    this.cut ||= rest.length > KEPT_CHARACTERS;
    this.tail = rest.slice(-KEPT_CHARACTERS);
  }
}
