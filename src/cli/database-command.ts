import { Command } from "commander";
import { defaults, optionsFromEnvironment, readSettings } from "../server/settings";
import { formatJson, printable } from "./format";

/** It differs from a failure's 1, because the command has done its work. */
const DAMAGE_STATUS = 2;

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

/** Names a damaged session. The command goes on, and ends with a status that stops a script. */
export function reportDamage(message: string): void {
  console.error(`puzzle-sessions: ${printable(message)}`);
  process.exitCode = DAMAGE_STATUS;
}
