import type { Colors } from "picocolors/types";
import { answerOf } from "../puzzles/answer";
import { sourceOf } from "../puzzles/source";
import type { Language } from "../puzzles/words";
import type { CheckOptions, CheckResult, Faulty } from "./check-file";
import { type Outcome, tellFailure } from "./harness";
import { withBrackets } from "./language";
import { printable, printableLine } from "./printable";
import { quoteLine } from "./source";
import { tellCase } from "./tell-case";
import { nameOf, type Words, wordsIn } from "./words/words";

/** A text with more lines than this loses its middle. */
const MOST_LINES = 30;
const LONGEST_PRINTED_LINE = 200;

export class Reporter {
  private readonly words: Words;

  constructor(
    private readonly language: Language,
    private readonly colors: Colors,
    private readonly options: CheckOptions,
  ) {
    this.words = wordsIn[language];
  }

  /** All that there is to say about one file. */
  full(result: CheckResult): string {
    const { words, options } = this;
    const heading = this.heading(result);
    if (result.verdict === "not-run") return `${heading}\n${indent(printable(result.message(words)))}`;
    const warnings = this.warnings(result);
    const again = options.tests ? [] : [words.sameCases(options.seed, this.flagsToRepeat())];
    if (result.verdict !== "passed") {
      return [heading, ...this.explain(result), ...warnings, [words.onlyThisCase, ...again].join("\n")].join("\n\n");
    }
    const slowest = result.slowCase ? [] : [words.slowest(result.slowestMs)];
    return [heading, words.noProof, ...slowest, ...warnings, ...again].join("\n");
  }

  /** One line, for a list of files. */
  brief(result: CheckResult): string {
    const remarks = this.remarks(result);
    return remarks ? `${this.heading(result)}. ${remarks}` : this.heading(result);
  }

  /** What there is to say beside the verdict, on one line. */
  remarks(result: CheckResult): string {
    return [...this.gist(result).map(printableLine), ...this.warnings(result)].join(" ");
  }

  summary(results: readonly CheckResult[]): string {
    const count = (verdict: string): number => results.filter((result) => result.verdict === verdict).length;
    const [passed, notRun] = [count("passed"), count("not-run")];
    const counts = this.words.summary(results.length, passed, results.length - passed - notRun, notRun);
    return `${counts}\n${this.words.checkAlone(this.flagsToRepeat())}`;
  }

  /** The flags that choose the cases. */
  private flagsToRepeat(): string {
    const { seed, cases, tests } = this.options;
    if (tests) return "--tests";
    return cases === undefined ? `--seed ${seed}` : `--seed ${seed} --cases ${cases}`;
  }

  private heading({ file, verdict, kind, cases }: CheckResult): string {
    const { words } = this;
    const { bold, green, red, yellow } = this.colors;
    const [name, said] = [bold(printableLine(file)), words.verdicts[verdict]];
    if (verdict === "not-run") return `${name}: ${yellow(said)}`;
    const puzzle = nameOf(kind!, words);
    return `${name}: ${verdict === "passed" ? words.passedOn(green(said), puzzle, cases) : words.failedOn(red(said), puzzle, cases)}`;
  }

  private warnings({ warnings }: CheckResult): string[] {
    return warnings.map((phrase) => this.colors.yellow(this.words.warning(phrase(this.words))));
  }

  private gist(result: CheckResult): string[] {
    const { words } = this;
    if (result.verdict === "passed") return [];
    if (result.verdict === "not-run") {
      const [cause, ...details] = result.message(words).split("\n");
      const detail = details.find((line) => /error/i.test(line)) ?? details[0] ?? "";
      return [`${cause} ${detail}`.trimEnd()];
    }
    const { puzzle, outcome } = result;
    const source = sourceOf(puzzle);
    return [
      words.briefCase(source.length > LONGEST_PRINTED_LINE ? undefined : source, answerOf(puzzle)),
      tellOutcome(outcome, this.options.timeoutMs, words),
      ...("error" in outcome && outcome.line ? [words.onLine(outcome.line)] : []),
    ];
  }

  private explain(result: Faulty): string[] {
    const { words } = this;
    const { puzzle, outcome, source, spoilingCall, printed, compilerWarnings } = result;
    const section = (title: string, ...parts: (string | false | undefined)[]): string[] => {
      const body = parts.filter(Boolean).join("\n");
      return body ? [`${this.colors.bold(title)}\n${indent(printable(body))}`] : [];
    };
    const values = Object.entries(puzzle.input).map(([name, value]) => `${name} = ${withBrackets(value)}`);
    const { start, moves, end } = tellCase(puzzle, this.language);
    return [
      ...section(result.shrinking === "none" ? words.failingCase : words.smallestCase, ...values, `\n${start}`),
      ...section(
        words.rightAnswer(answerOf(puzzle)),
        tellOutcome(outcome, this.options.timeoutMs, words),
        "error" in outcome && !!outcome.line && quoteLine(source, outcome.line),
        result.verdict === "timeout" && result.origin !== "given" && words.milderJudge,
      ),
      ...section(words.didNotRepeat, !result.repeats && words.lookForChance),
      ...(spoilingCall ? section(words.spoilingCall, quoteLine(source, spoilingCall), words.removeCall) : []),
      ...section(words.moves, ...abridge(moves), end && `\n${end}`),
      ...section(words.printed, abridgeOutput(printed)),
      ...section(words.compilerWarnings, abridgeOutput(compilerWarnings ?? "")),
      ...section(words.testLine, result.testLine),
    ];
  }
}

export function tellOutcome(outcome: Outcome, timeoutMs: number, words: Words): string {
  if ("returned" in outcome) return words.returned(outcome.returned);
  return "error" in outcome ? tellFailure(outcome, words) : words.timedOut(timeoutMs / 1_000);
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
