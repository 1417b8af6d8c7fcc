import fc from "fast-check";
import { JAVASCRIPT_LOOPS, PYTHON_LOOPS } from "./loop-programs";
import { JAVASCRIPT, programsIn, PYTHON } from "./programs";
import { attempt } from "./read";
import { type RealCall, runJavaScript, runPython } from "./run-programs";

const PARAMETERS = ["board", "moves", "rectangle", "characterX", "characterY", "itemX", "itemY"];
const count = Number(process.env.PASTE_PROGRAMS ?? (globalThis.ALL_RUNS ? 2000 : 150));

/** Tells whether the program was read with no refusal. */
function expectRightOrRefused(program: string, calls: RealCall[], loops: boolean): boolean {
  // A set of variables that no call is given is a puzzle too, and no run can confirm it.
  const isSpareSet = (line: number) => !loops && /^[ a-z]*(board|moves) = [^(]*$/.test(program.split("\n")[line - 1]);
  const puzzles = attempt(program).filter(({ refused, line }) => refused || !isSpareSet(line));
  const read: string[] = [];
  for (const { line, input, expected } of puzzles.filter(({ refused }) => !refused)) {
    const args = JSON.stringify(PARAMETERS.filter((name) => name in input).map((name) => input[name]));
    read.push(args);
    if (loops) {
      // Some round must have been given these values, and have expected no other answer.
      const same = calls.filter(
        (call) => call.args === args && (call.expected ?? expected) === (expected ?? call.expected ?? null),
      );
      expect({ program, args, expected, isReal: same.length > 0 }).toEqual({ program, args, expected, isReal: true });
    } else {
      // The call must have been given these values each time that it ran.
      const others = calls.filter((call) => call.line === line && call.args !== args);
      expect({ program, args, others }).toEqual({ program, args, others: [] });
      expect({ program, line: program.split("\n")[line - 1] }).toEqual({
        program,
        line: expect.stringContaining("solution("),
      });
    }
  }
  if (read.length < puzzles.length) return false;
  expect({ program, dropped: calls.filter(({ args }) => !read.includes(args)) }).toEqual({ program, dropped: [] });
  return true;
}

test.each([
  ["program in JavaScript", JAVASCRIPT, runJavaScript, false],
  ["program in Python", PYTHON, runPython, false],
  ["loop over cases in JavaScript", JAVASCRIPT_LOOPS, runJavaScript, true],
  ["loop over cases in Python", PYTHON_LOOPS, runPython, true],
])("a %s is read as it runs, or is refused", (_, templates, run, loops) => {
  const programs = fc.sample(programsIn(templates), count);
  const outcomes = run(programs).flatMap((calls, index) =>
    calls ? expectRightOrRefused(programs[index], calls, loops) : [],
  );
  // Programs that fail, or a reader that refuses them all, would satisfy the property.
  expect(outcomes.length / count).toBeGreaterThan(0.9);
  expect(outcomes.filter(Boolean).length / count).toBeGreaterThan(0.2);
});
