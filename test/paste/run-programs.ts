import { execFileSync } from "node:child_process";
import { compileFunction } from "node:vm";

/** What `solution` was given, as JSON, on which line, and what `assertEqual` then expected of it. */
export interface RealCall {
  line: number;
  args: string;
  expected?: number;
}

/** Each gives the calls that each program made, or null for a program that failed. */
export function runJavaScript(programs: string[]): (RealCall[] | null)[] {
  return programs.map((program) => {
    const calls: RealCall[] = [];
    const solution = (...args: unknown[]) => {
      const line = Number(/program\.js:(\d+)/.exec(new Error().stack!)![1]);
      calls.push({ line, args: JSON.stringify(args) });
      return 4;
    };
    const assertEqual = (_: number, expected: number) => (calls.at(-1)!.expected = expected);
    try {
      // A program's own `tweak` hides this one.
      const run = compileFunction(`{${program}\n}`, ["solution", "console", "tweak", "assertEqual"], {
        filename: "program.js",
      });
      run(solution, { log() {} }, () => {}, assertEqual);
      return calls;
    } catch {
      return null;
    }
  });
}

const PYTHON_RUNNER = `
import copy, heapq, json, sys, warnings
warnings.simplefilter("ignore")

def run(program):
    calls = []
    def solution(board, moves, *more):
        calls.append({"line": sys._getframe(1).f_lineno, "args": json.dumps([board, moves, *more], separators=(",", ":"))})
        return 4
    def assertEqual(_, expected):
        calls[-1]["expected"] = expected
    quiet = lambda *args: None
    try:
        exec(program, {"__name__": "__main__", "solution": solution, "assertEqual": assertEqual, "print": quiet, "tweak": quiet, "copy": copy, "heapq": heapq})
        return calls
    except Exception:
        return None

json.dump([run(program) for program in json.load(sys.stdin)], sys.stdout)
`;

export function runPython(programs: string[]): (RealCall[] | null)[] {
  const input = JSON.stringify(programs);
  return JSON.parse(execFileSync("python3", ["-c", PYTHON_RUNNER], { input, encoding: "utf8", maxBuffer: 2 ** 28 }));
}
