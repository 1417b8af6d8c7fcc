import { Command, InvalidArgumentError } from "commander";
import { toNumber } from "./to-number";

export interface CheckFlags {
  readonly puzzle?: string;
  readonly cases?: number;
  readonly seed?: number;
  readonly timeout: number;
  readonly json?: boolean;
  readonly play?: boolean;
}

export const exitStatus = { passed: 0, fault: 1, notRun: 2 };

const LAST_SEED = 2 ** 32 - 1;
const LONGEST_TIMEOUT = 86_400;

export const checkCommand = new Command("check")
  .description("find a small input on which a solution in Python, JavaScript, Java or C++ goes wrong")
  .argument("<file...>", "solutions to run, with your own rights: check is no sandbox")
  .option("--puzzle <name>", "warehouse, claw or walk (default: told from the parameters of solution)")
  .option(
    "--cases <number>",
    "how many cases to run (default: as many as fit in a few seconds)",
    numberFlag("a whole number, 1 or more", (count) => Number.isSafeInteger(count) && count >= 1),
  )
  .option(
    "--seed <number>",
    "run the same cases as an earlier check (default: a new seed)",
    numberFlag(
      `a whole number from 0 to ${LAST_SEED}`,
      (seed) => Number.isInteger(seed) && seed >= 0 && seed <= LAST_SEED,
    ),
  )
  .option(
    "--timeout <seconds>",
    "how long one case may take",
    numberFlag(`above 0 and at most ${LONGEST_TIMEOUT}`, (seconds) => seconds > 0 && seconds <= LONGEST_TIMEOUT),
    10,
  )
  .option("--json", "print one line of JSON for each file")
  .option("--play", "serve the failing case on this machine, to play it in a browser")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : exitStatus.notRun))
  .action(async (files: string[], flags: CheckFlags, command: Command) => {
    const { checkFiles } = await import("./check-files.js");
    // Status 1 would say that a solution is at fault, so any other failure leaves through `error`.
    await checkFiles(files, flags).catch(({ message }: Error) => command.error(`puzzle-sessions: ${message}`));
  });

function numberFlag(wanted: string, accepts: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (accepts(value)) return value;
    throw new InvalidArgumentError(`It must be ${wanted}.`);
  };
}
