import { Command, InvalidArgumentError, Option } from "commander";
import { type Language, languages } from "../puzzles/words";
import { toNumber } from "./to-number";

export interface CheckFlags {
  readonly puzzle?: string;
  readonly cases?: number;
  readonly seed?: number;
  readonly tests?: string;
  readonly timeout: number;
  readonly lang?: Language;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly play?: boolean;
  readonly port?: number;
}

const EXIT_STATUS = { passed: 0, wrong: 1, error: 1, timeout: 1, "not-run": 2 };

const LAST_SEED = 2 ** 32 - 1;
const LAST_PORT = 65_535;
const LONGEST_TIMEOUT = 86_400;

export const checkCommand = new Command("check")
  .description("find a small input on which a solution in Python, JavaScript, Java or C++ goes wrong")
  .argument("<file...>", "solutions to run, with your own rights: check is no sandbox")
  .option("--puzzle <name>", "warehouse, claw or walk (default: told from the parameters of solution)")
  .option(
    "--cases <number>",
    "how many cases to run (default: 1200, or fewer for a slow solution)",
    numberFlag("a whole number, 1 or more", (count) => Number.isSafeInteger(count) && count >= 1),
  )
  .option("--seed <number>", "run the same cases as an earlier check (default: a new seed)", wholeNumberUpTo(LAST_SEED))
  .addOption(
    new Option(
      "--tests <file>",
      "run only the cases that solve reads from this file, or from standard input for -",
    ).conflicts("cases"),
  )
  .option(
    "--timeout <seconds>",
    "how long one case may take",
    numberFlag(`above 0 and at most ${LONGEST_TIMEOUT}`, (seconds) => seconds > 0 && seconds <= LONGEST_TIMEOUT),
    10,
  )
  .addOption(
    new Option("--lang <language>", "the language of the report (default: that of the locale)").choices(languages),
  )
  .option("--json", "print one line of JSON for each file")
  .addOption(
    new Option("--csv", "print a table for a spreadsheet, with a row for each file").conflicts(["json", "play"]),
  )
  .option("--play", "serve the failing case on this machine, to play it in a browser")
  .option("--port <number>", "the port for --play (default: any that is free)", wholeNumberUpTo(LAST_PORT))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_STATUS["not-run"]))
  .action(async (files: string[], flags: CheckFlags, command: Command) => {
    if (flags.port !== undefined && !flags.play) command.error("error: option '--port <number>' needs --play");
    const { checkFiles } = await import("./check-files.js");
    // Status 1 would say that a solution is at fault, so any other failure leaves through `error`.
    const results = await checkFiles(files, flags).catch(({ message }: Error) =>
      command.error(`puzzle-sessions: ${message}`),
    );
    process.exitCode = Math.max(...results.map(({ verdict }) => EXIT_STATUS[verdict]));
  });

function wholeNumberUpTo(last: number): (text: string) => number {
  return numberFlag(
    `a whole number from 0 to ${last}`,
    (value) => Number.isInteger(value) && value >= 0 && value <= last,
  );
}

function numberFlag(wanted: string, accepts: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (accepts(value)) return value;
    throw new InvalidArgumentError(`It must be ${wanted}.`);
  };
}
