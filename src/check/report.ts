import { stripVTControlCharacters } from "node:util";
import type { Colors } from "picocolors/types";
import { formatCount } from "../limits";
import { answerOf } from "../puzzles/answer";
import { catalog } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { createPuzzle } from "../puzzles/rules";
import { sourceOf } from "../puzzles/source";
import { tutorFor } from "../puzzles/tutor";
import type { CheckResult, Faulty } from "./check-file";
import { withBrackets } from "./language";
import { quoteLine } from "./solution";

/** A text with more lines than this loses its middle. */
const MOST_LINES = 30;
const LONGEST_PRINTED_LINE = 200;

const FAULT_NAMES = { wrong: "wrong answer", error: "error", timeout: "timeout" };

export class Reporter {
  constructor(
    private readonly colors: Colors,
    private readonly timeoutSeconds: number,
  ) {}

  /** All that there is to say about one file. */
  full(result: CheckResult): string {
    const heading = this.heading(result);
    const seed = `Seed ${result.seed}: add --seed ${result.seed} to run the same cases again.`;
    if (result.verdict === "not-run") return `${heading}\n${indent(stripControls(result.message))}`;
    if (result.verdict === "passed") {
      return `${heading}\nNo fault was found. That is no proof: the judge may have a case that these lack.\n${seed}`;
    }
    return [heading, ...this.explain(result), seed].join("\n\n");
  }

  /** One line, for a list of files. */
  brief(result: CheckResult): string {
    const heading = this.heading(result);
    if (result.verdict === "passed") return heading;
    if (result.verdict === "not-run") {
      const [cause, ...details] = result.message.split("\n");
      const detail = details.find((line) => /error/i.test(line)) ?? details[0] ?? "";
      return `${heading}. ${stripControls(`${cause} ${detail}`).trimEnd()}`;
    }
    const source = sourceOf(result.puzzle);
    const shown = source.length > LONGEST_PRINTED_LINE ? "a large case" : source;
    const line = "error" in result.outcome && result.outcome.line ? ` (line ${result.outcome.line})` : "";
    const did = stripControls(this.whatItDid(result)).replaceAll("\n", " ");
    return `${heading}. For ${shown} the answer is ${answerOf(result.puzzle)}. ${did}${line}`;
  }

  summary(results: readonly CheckResult[]): string {
    const count = (verdict: string): number => results.filter((result) => result.verdict === verdict).length;
    const [passed, notRun] = [count("passed"), count("not-run")];
    return (
      `${results.length} files: ${passed} passed, ${results.length - passed - notRun} with a fault, ${notRun} not run.\n` +
      `A pass is no proof. For a file's full report, check it alone with --seed ${results[0].seed}.`
    );
  }

  /** One line of JSON. */
  json(result: CheckResult, link?: string): string {
    const { file, kind = null, verdict, cases, seed } = result;
    const common = { file, puzzle: kind, verdict, cases, seed };
    if (result.verdict === "passed") return JSON.stringify(common);
    if (result.verdict === "not-run") return JSON.stringify({ ...common, message: result.message });

    const { puzzle, outcome, printed, spoilingCall, repeats } = result;
    const failure = {
      source: sourceOf(puzzle),
      expected: answerOf(puzzle),
      ...("returned" in outcome ? { got: outcome.returned } : { error: this.whatItDid(result) }),
      line: ("error" in outcome && outcome.line) || undefined,
      printed,
      testLine: result.testLine,
      spoilingCall,
      repeats,
    };
    return JSON.stringify({ ...common, failure, link });
  }

  private heading(result: CheckResult): string {
    const { bold, green, red, yellow } = this.colors;
    const file = bold(stripControls(result.file));
    if (result.verdict === "not-run") return `${file}: ${yellow("not run")}`;
    const cases = formatCount(result.cases);
    const puzzle = result.kind!.toLowerCase();
    return result.verdict === "passed"
      ? `${file}: ${green("passed")} ${cases} ${puzzle} ${result.cases === 1 ? "case" : "cases"}`
      : `${file}: ${red(FAULT_NAMES[result.verdict])} on ${puzzle} case ${cases}`;
  }

  private explain(result: Faulty): string[] {
    const { puzzle, outcome, source, spoilingCall, printed, compilerWarnings } = result;
    const section = (title: string, body?: string | false): string[] =>
      body ? [`${this.colors.bold(title)}\n${indent(stripControls(body))}`] : [];
    const values = Object.entries(puzzle.input).map(([name, value]) => `${name} = ${withBrackets(value)}`);
    const line = "error" in outcome && outcome.line ? `\n${quoteLine(source, outcome.line)}` : "";
    return [
      ...section("The smallest failing case that was found:", `${values.join("\n")}\n\n${puzzle.start().draw()}`),
      ...section(`The right answer is ${answerOf(puzzle)}.`, this.whatItDid(result) + line),
      ...section(
        "It did not fail in this way when the case was run again:",
        !result.repeats && "Look for chance, the clock, or a variable that is read before it is set.",
      ),
      ...section(
        "The file calls solution as it loads, and without that call this case is right:",
        spoilingCall !== undefined &&
          `${quoteLine(source, spoilingCall)}\n` +
            "That call leaves a global changed. Remove the call, or reset your globals at the start of solution.",
      ),
      ...section("What each move does, with the answer so far:", playThrough(puzzle)),
      ...section("What it printed on this case:", abridgeOutput(printed)),
      ...section("What the compiler warned of:", abridgeOutput(compilerWarnings ?? "")),
      ...section("A test to paste:", result.testLine),
    ];
  }

  private whatItDid({ outcome }: Faulty): string {
    if ("returned" in outcome) return `Your solution returned ${outcome.returned}.`;
    return "error" in outcome ? outcome.error : `It did not return within ${this.timeoutSeconds} s.`;
  }
}

function playThrough(checked: Puzzle): string {
  const { kind } = checked;
  const script = checked
    .start()
    .script(0)
    .map((move) => catalog[kind].writeMove(move));
  const width = Math.max(...script.map((move) => move.length));
  const puzzle = createPuzzle({ kind, source: sourceOf(checked) });
  let state = puzzle.start;
  const lines = script.map((move, index) => {
    const number = String(index + 1).padStart(String(script.length).length);
    const before = state;
    state = before.after([move]);
    const sentence = tutorFor(kind).describeMove({ puzzle, before, after: state }, "en");
    return `${number}. ${move.padEnd(width)}  ${sentence} → ${state.score}`;
  });
  return [...abridge(lines), ...(state.finished ? [] : ["", state.text])].join("\n");
}

function abridgeOutput(output: string): string {
  const lines = output.trimEnd().split("\n");
  return abridge(lines)
    .map((line) => (line.length > LONGEST_PRINTED_LINE ? `${line.slice(0, LONGEST_PRINTED_LINE)}…` : line))
    .join("\n");
}

function abridge(lines: readonly string[]): readonly string[] {
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES / 2), "…", ...lines.slice(-MOST_LINES / 2)] : lines;
}

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** What a solution prints or throws must not steer the terminal. */
function stripControls(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}
