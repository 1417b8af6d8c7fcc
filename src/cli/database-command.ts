import { Command } from "commander";
import { defaults, optionsFromEnvironment, readSettings } from "../server/settings";
import { formatJson } from "./format";

export interface DatabaseFlags {
  readonly database?: string;
  readonly json?: boolean;
}

/** A command that works on the database that the server would use. */
export function databaseCommand(name: string): Command {
  return new Command(name)
    .option("--database <path-or-url>", `or DATABASE_URL (default: ${defaults.database})`)
    .option("--json", "print JSON, one object a line");
}

/**
 * `--database` before the command's name is the server's flag, but it counts here too.
 * Otherwise the command would work on the default database while the user had named another.
 */
export function databaseOf(command: Command): string {
  const { database = optionsFromEnvironment().database } = command.optsWithGlobals<DatabaseFlags>();
  return readSettings({ database }).database;
}

/** Reads the id of a player or a session, as it may have been copied. */
export function readId(text: string): string {
  return text.trim().toLowerCase();
}

export function print({ json }: DatabaseFlags, result: object, text: string): void {
  console.log(json ? formatJson(result) : text);
}
