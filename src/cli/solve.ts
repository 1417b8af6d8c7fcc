import { Command } from "commander";
import type { PastedPuzzle } from "../paste/read-pasted";
import type { Warning } from "../puzzles/warnings";
import { Refusal } from "../refusal";
import { readText } from "./read-text";

const EXIT_DIFFERS = 1;
const EXIT_REFUSED = 2;

/** One line of the JSON output. A puzzle that is refused has an `error`, and no `puzzle`, `size` or `answer`. */
interface Result {
  readonly puzzle: string | null;
  readonly size: string | null;
  readonly answer: number | null;
  readonly expected: number | null;
  readonly line: number;
  readonly warnings: readonly Warning[];
  readonly error?: string;
}

export const solveCommand = new Command("solve")
  .description("print the answer to each puzzle in a text, beside the answer that the text expects")
  .argument("[file]", "a table of examples, a test or a whole solution; standard input if left out")
  .option("--json", "print one JSON object for each puzzle")
  .addHelpText(
    "after",
    "\nExit status: 0 if no answer differs from an expected one, 1 if one does, 2 if anything is refused.",
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_REFUSED))
  .action(async (file: string | undefined, { json = false }: { json?: boolean }) => {
    try {
      const pasted = await readText(file ?? "-", "Paste the text, then press Ctrl-D on an empty line.");
      process.exitCode = await solve(pasted, json);
    } catch (error) {
      console.error(`puzzle-sessions: ${(error as Error).message}`);
      process.exitCode = EXIT_REFUSED;
    }
  });

/** Gives the exit status. */
async function solve(pasted: string, json: boolean): Promise<number> {
  const { readPasted } = await import("../paste/read-pasted.js");
  const results = await Promise.all(readPasted(pasted).map(resultOf));
  for (const result of results) {
    if (result.error) console.error(`puzzle-sessions: line ${result.line} is refused. ${result.error}`);
    if (json) console.log(JSON.stringify(result));
    else if (!result.error) console.log(describe(result));
  }
  if (results.some(({ error }) => error)) return EXIT_REFUSED;
  return results.some(differs) ? EXIT_DIFFERS : 0;
}

async function resultOf(pasted: PastedPuzzle): Promise<Result> {
  const { answerOf } = await import("../puzzles/answer.js");
  const { catalog } = await import("../puzzles/catalog.js");
  const { expected, line } = pasted;
  try {
    const puzzle = pasted.create();
    const size = catalog[puzzle.kind].describeSize(puzzle.input, "en");
    return { puzzle: puzzle.kind, size, answer: answerOf(puzzle), expected, line, warnings: puzzle.warnings() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { puzzle: null, size: null, answer: null, expected, line, warnings: [], error: error.message };
  }
}

function differs({ answer, expected }: Result): boolean {
  return expected !== null && expected !== answer;
}

function describe(result: Result): string {
  const { puzzle, size, answer, line, warnings } = result;
  const heading = `line ${line}: ${puzzle?.toLowerCase()} ${size}, answer ${answer}${verdictOn(result)}`;
  return [heading, ...warnings.map(({ message }) => `  warning: ${message}`)].join("\n");
}

function verdictOn(result: Result): string {
  if (result.expected === null) return " (no expected answer was found)";
  return differs(result) ? `, but the text expects ${result.expected}` : ", as expected";
}
