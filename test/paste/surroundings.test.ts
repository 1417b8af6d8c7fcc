import fc from "fast-check";
import { readPasted } from "../../src/paste/read-pasted";
import { examples } from "../../src/puzzles/examples";
import { sourceOf } from "../../src/puzzles/source";
import { Refusal } from "../../src/refusal";

interface Known {
  source: string;
  names: string[];
  values: string[];
  expected: number;
}

const known = fc
  .tuple(fc.constantFrom(...examples.values()), fc.integer({ min: 100, max: 199 }))
  .map(([puzzle, expected]) => ({
    source: sourceOf(puzzle),
    names: Object.keys(puzzle.input),
    values: Object.values(puzzle.input).map((value) => JSON.stringify(value)),
    expected,
  }));

const declare = ({ names, values }: Known) => names.map((name, index) => `${name} = ${values[index]}`);

/** Ways to write a case, as parts that other lines may come between. */
const FORMS: ((one: Known) => string[])[] = [
  ({ source }) => [`print(solution(${source}))`],
  ({ source, expected }) => [`console.log(solution(${source})); // ${expected}`],
  ({ source, expected }) => [`assertEquals(${expected}, s.solution(${source}));`],
  ({ source, expected }) => [`got = solution(${source})`, `assert got == ${expected}`],
  ({ source, expected }) => [
    `cases = [(${source}, ${expected})]`,
    "for *given, e in cases:\n    assert solution(*given) == e",
  ],
  ({ names, values, expected }) => [`| ${names.join(" | ")} | result |\n| ${values.join(" | ")} | ${expected} |`],
  (one) => [...declare(one), `assert solution(${one.names}) == ${one.expected}`],
  (one) => [...declare(one), `want = ${one.expected}`, `expect(solution(${one.names})).toBe(want)`],
  (one) => [...declare(one), `expected = ${one.expected}`],
];

// No number here is an expected answer, and no line is a whole case.
const number = fc.integer({ min: 1, max: 4 });
const list = fc
  .oneof(
    fc.array(number, { minLength: 1, maxLength: 4 }),
    fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 3 }),
    fc.array(fc.constantFrom("A", "BB", "UP"), { minLength: 1, maxLength: 3 }),
  )
  .map((items) => JSON.stringify(items));

// prettier-ignore
const NOISE: ((list: string, number: number) => string)[] = [
  (l) => `dx = ${l}`, (l) => `const seen = ${l};`, (l) => `queue.append(${l})`, (l) => `# ${l} is what the stack holds`,
  (l) => `The basket then holds ${l} and no more.`, (l) => `// old = ${l}`, (l) => `"""\nspare = ${l}\n"""`,
  (l, n) => `def helper(n):\n    answer = ${n}\n    return ${l}[n // 2]`, (l, n) => `function f(a) { let result = ${n}; return ${l}; }`,
  (l, n) => `def solution(a, b):\n    expected = ${n}\n    return len(${l})`, (l, n) => `for i in ${l}:\n    total += ${n}`,
  (l, n) => `assert len(${l}) == ${n}`, (_, n) => `# ${n}`, (_, n) => `## Example ${n}`, (_, n) => `sys.setrecursionlimit(10 ** ${n})`,
  (_, n) => `size = ${n}`, (_, n) => `field = [[0] * ${n} for _ in range(${n})]`, (_, n) => `My output: ${n}`,
  (_, n) => `program output = ${n}`, (_, n) => `내 코드\n결과: ${n}`, (_, n) => `It fails test ${n}, and I get ${n}.`,
  (_, n) => `[Problem](https://example.com/lessons/${n})`, (_, n) => `if got == ${n}: print("odd")`, (_, n) => `// ${n}) if (x) {`,
  () => "", () => "import sys", () => "/* nothing */",
];
const noise = fc
  .array(fc.tuple(fc.constantFrom(...NOISE), list, number), { maxLength: 2 })
  .map((lines) => lines.map(([write, ...values]) => write(...values)));

// prettier-ignore
const CHANGES: ((name: string, list: string) => string)[] = [
  (x) => `${x}.reverse()`, (x) => `alias = ${x}\nalias.pop()`, (x) => `shuffle(${x})`, (x) => `del ${x}[0]`, (x) => `${x} *= 2`,
  (x) => `${x} = ${x}[1:]`, (x, l) => `${x}[0] = ${l}`, (x, l) => `${x} += ${l}`, (x, l) => `if flag:\n    ${x} = ${l}`,
  (x, l) => `while (more()) ${x} = ${l};`, (x) => `def tweak():\n    ${x}.pop()\ntweak()`, (x) => `print(${x}.pop())`,
];

function weave(parts: string[], gaps: string[][]): string {
  return [...parts.flatMap((part, index) => [...gaps[index], part]), ...gaps[parts.length]].join("\n");
}

/** The puzzles that a text gives, without those that it refuses. */
function accepted(text: string) {
  const unlessRefused = <Value>(read: () => Value[]): Value[] => {
    try {
      return read();
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  };
  return unlessRefused(() => readPasted(text)).flatMap(({ create, expected }) =>
    unlessRefused(() => [{ source: sourceOf(create()), expected }]),
  );
}

const gaps = fc.array(noise, { minLength: 9, maxLength: 9 });
const numRuns = 600;

test("a case among other code, comments and prose is read rightly or refused", () => {
  let [runs, read] = [0, 0];
  fc.assert(
    fc.property(known, fc.constantFrom(...FORMS), gaps, (one, form, lines) => {
      const text = weave(form(one), lines);
      const puzzles = accepted(text);
      const right = { source: one.source, expected: puzzles[0]?.expected === null ? null : one.expected };
      expect({ text, puzzles }).toEqual({ text, puzzles: puzzles.length === 0 ? [] : [right] });
      runs++;
      read += puzzles.length;
    }),
    { numRuns },
  );
  // Refusing everything would satisfy the property.
  expect(read / runs).toBeGreaterThan(0.75);
});

test("a call whose variable is changed anywhere before it is refused", () => {
  fc.assert(
    fc.property(known, fc.constantFrom(...CHANGES), list, gaps, (one, change, other, lines) => {
      const text = weave([...declare(one), change(one.names[0], other), `print(solution(${one.names}))`], lines);
      expect({ text, puzzles: accepted(text) }).toEqual({ text, puzzles: [] });
    }),
    { numRuns: numRuns / 2 },
  );
});
