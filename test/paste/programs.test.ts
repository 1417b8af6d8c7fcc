import fc from "fast-check";
import { JAVASCRIPT, programsIn, PYTHON } from "./programs";
import { attempt } from "./read";
import { type RealCall, runJavaScript, runPython } from "./run-programs";

const PARAMETERS = ["board", "moves", "rectangle", "characterX", "characterY", "itemX", "itemY"];
const count = Number(process.env.PASTE_PROGRAMS ?? (globalThis.ALL_RUNS ? 2000 : 150));

/** Tells whether the program was read with no refusal. */
function expectRightOrRefused(program: string, calls: RealCall[]): boolean {
  const puzzles = attempt(program);
  const lines = program.split("\n");
  const read: string[] = [];
  for (const { line, input } of puzzles.filter(({ refused }) => !refused)) {
    const args = JSON.stringify(PARAMETERS.filter((name) => name in input).map((name) => input[name]));
    read.push(args);
    // A call must have been given these values each time that it ran. A row of a table must have reached some call.
    if (lines[line - 1].includes("solution(")) {
      const others = calls.filter((call) => call.line === line && call.args !== args);
      expect({ program, args, others }).toEqual({ program, args, others: [] });
    } else {
      expect({ program, calls }).toEqual({
        program,
        calls: expect.arrayContaining([expect.objectContaining({ args })]),
      });
    }
  }
  if (read.length < puzzles.length) return false;
  expect({ program, dropped: calls.filter(({ args }) => !read.includes(args)) }).toEqual({ program, dropped: [] });
  return true;
}

test.each([
  ["JavaScript", JAVASCRIPT, runJavaScript],
  ["Python", PYTHON, runPython],
])("a program in %s is read as it runs, or is refused", (_, templates, run) => {
  const programs = fc.sample(programsIn(templates), count);
  const outcomes = run(programs).flatMap((calls, index) => (calls ? expectRightOrRefused(programs[index], calls) : []));
  // Programs that fail, or a reader that refuses them all, would satisfy the property.
  expect(outcomes.length / count).toBeGreaterThan(0.9);
  expect(outcomes.filter(Boolean).length / count).toBeGreaterThan(0.3);
});
