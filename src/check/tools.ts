import { Child, type Command, NOT_INSTALLED } from "./child";
import { NotRun } from "./not-run";

const TOOL_TIMEOUT_MS = 120_000;

export interface ToolResult {
  readonly ok: boolean;
  readonly installed: boolean;
  readonly output: string;
}

export interface Toolchain {
  /** The names that it goes by, the likeliest first. */
  readonly names: readonly string[];
  readonly versionFlag: string;
  /** What to install, named so that it needs no translation. */
  readonly install: string;
}

/** Runs a compiler or the like to its end. */
export async function runTool(command: Command): Promise<ToolResult> {
  const child = new Child(command, true);
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    void child.stop();
  }, TOOL_TIMEOUT_MS);
  const { status } = await child.ended;
  clearTimeout(timer);
  if (late) throw new NotRun((words) => words.toolTooSlow(command.argv[0], TOOL_TIMEOUT_MS / 1_000));
  return { ok: status === 0, installed: status !== NOT_INSTALLED, output: child.output.trimEnd() };
}

/** Being on the PATH is not enough, because macOS and Windows put stubs there for tools that are not installed. */
export async function findTool(
  { names, versionFlag, install }: Toolchain,
  folder: string,
): Promise<{ name: string; version: string }> {
  let broken: NotRun | undefined;
  for (const name of names) {
    const { ok, installed, output } = await runTool({ argv: [name, versionFlag], folder });
    if (ok) return { name, version: output };
    if (installed) broken ??= new NotRun((words) => words.toolFails(name, install), output);
  }
  throw broken ?? new NotRun((words) => words.notInstalled(names, install));
}
