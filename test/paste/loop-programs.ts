// Programs that loop over cases. A row has five numbers after its rectangles, or two lists and a number, and the loop
// may name and pass them in any order. See programs.ts for how templates are written.
import { COMMON, type Templates } from "./programs";

// prettier-ignore
const CASES: Templates = {
  ...COMMON,
  program: ["@claws", "@claws", "@walks", "@others"],
  clawRow: ["@rows, @items, @digit"],
  walkRow: ["@rectangles, @digit, @digit, @digit, @digit, @digit"],
  walkNames: ["r, a, b, c, d, e", "r, a, b, c, d, e", "r, a, c, b, d, e", "r, e, a, b, c, d"],
  walkArguments: ["r, a, b, c, d", "r, a, b, c, d", "r, c, d, a, b", "r, a, a, c, d", "r, a, b, c, @digit", "r, a + 1, b, c, d"],
};

// prettier-ignore
export const JAVASCRIPT_LOOPS: Templates = {
  ...CASES,
  claws: ["const cases = [\n  [@clawRow],\n  [@clawRow],\n];\n@onCases\n@overClaws"],
  onCases: ["", "", "", "", "console.log(cases.length);", "cases[0][1].push(@digit);", "cases[1][1] = @items;", "cases.push([@clawRow]);", "cases.forEach((c) => c[1].pop());", "for (const c of cases) c[0].reverse();", "for (const c of cases) console.log(c);"],
  overClaws: [
    "for (const [b, m, e] of cases) {\n  @body\n}", "cases.forEach(([b, m, e]) => {\n  @body\n});", "cases.forEach(function ([b, m, e], i) {\n  @body\n});",
    "for (const [i, [b, m, e]] of cases.entries()) {\n  @body\n}", "for (const c of cases) {\n  let [b, m, e] = c;\n  @body\n}",
    "for (const c of cases) {\n  const b = c[0], m = c[1], e = c[2];\n  @onRow\n  @body\n}", "for (let i = @index; i < cases.length; i++) {\n  let [b, m, e] = cases[i];\n  @body\n}",
    "for (let i = 0; i < @count; ++i) {\n  assertEqual(solution(cases[i][0], cases[@subscript][1]), cases[i][2]);\n}", "for (const i in cases) assertEqual(solution(...cases[i].slice(0, 2)), cases[i][2]);",
    "cases.map(([b, m, e]) => [b, m.slice(1), e]).forEach(([b, m, e]) => assertEqual(solution(b, m), e));", "for (const [b, m, e] of cases.slice(1)) {\n  @body\n}",
    "cases.forEach((c) => assertEqual(solution(c[0], c[1]), c[2]));", "function run(b, m, e) {\n  @body\n}\nfor (const c of cases) run(...c);",
    "for (const [b] of cases) {\n  for (const m of [@items, @items]) assertEqual(solution(b, m), 4);\n}",
  ],
  count: ["1", "2", "cases.length", "cases.length - 1"],
  subscript: ["i", "i", "0", "1 - i"],
  onRow: ["", "", "console.log(c[2] + 1);", "c[1].pop();", "c[0][0][0] = @digit;"],
  body: ["@onCase\n@check", "@onCase\n@check", "@check\n@onCase"],
  check: ["assertEqual(solution(b, m), e);", "assertEqual(solution([...b], m.slice()), e);", "const got = solution(b, m);\nassertEqual(got, e);", "assertEqual(solution(b, m), e + 1);", "assertEqual(solution(b, m.slice(1)), e);", "for (let k = 0; k < 2; k++) {\n  assertEqual(solution(b, m), e);\n  @onCase\n}"],
  onCase: ["", "", "", "", "console.log(m);", "console.log(b.length, e);", "m.push(@digit);", "console.log(m[0]++);", "[m[0], m[1]] = [m[1], m[0]];", "b.reverse();", "for (const row of b) row.pop();", "var row = b[0];\nrow[0] = @digit;"],
  walks: [
    "const cases = [[@walkRow], [@walkRow]];\nfor (let [@walkNames] of cases) {\n  @onWalk\n  assertEqual(solution(@walkArguments), e);\n}",
    "const run = (@walkNames) => {\n  @onWalk\n  assertEqual(solution(@walkArguments), e);\n};\nrun(@walkRow);\nrun(@walkRow);",
  ],
  onWalk: ["", "", "", "console.log(a, b);", "a++;", "e = @digit;", "[a, b] = [b, a];", "if (a > 4) c = @digit;"],
  others: [
    "const cases = [\n  { moves: @items, board: @rows, e: @digit },\n  { board: @rows, e: @digit, moves: @items },\n];\ncases.forEach(({ board: b, moves: m, e }) => {\n  @body\n});",
    "const cases = [{ r: @rectangles, a: @digit, b: @digit, want: @digit }];\nfor (const c of cases) assertEqual(solution(c.r, c.b, c.a, c.a, 1), c.want);",
    "const board = @rows;\nconst moves = @items;\nfor (const [b, m, e] of [[board, moves, @digit], [board, moves, @digit]]) {\n  @body\n}",
    "const board = @rows;\nfor (const m of [@items, @items]) {\n  const b = board, e = @digit;\n  @body\n}",
  ],
};

// prettier-ignore
export const PYTHON_LOOPS: Templates = {
  ...CASES,
  claws: ["cases = [\n    (@clawRow),\n    (@clawRow),\n]\n@onCases\n@overClaws"],
  onCases: ["", "", "", "", "print(len(cases))", "cases[0][1].append(@digit)", "cases[1][0][0][0] = @digit", "cases += [(@clawRow)]", "cases = [(b, m[::-1], e) for b, m, e in cases]", "for c in cases: c[1].pop()", "for c in cases: print(c)", "for c in cases: print(c)\nc[1].pop()"],
  overClaws: [
    "for b, m, e in cases:\n    @body", "for (b, m, e) in cases:\n    @body", "for i, (b, m, e) in enumerate(cases, 1):\n    @body", "for c in cases:\n    b, m, e = c\n    @onRow\n    @body",
    "for *given, e in cases:\n    assertEqual(solution(*given), e)", "for c in cases:\n    assertEqual(solution(*c[:2]), c[-1])", "for i in range(@count):\n    b, m, e = cases[i]\n    @body",
    "for i in range(@count):\n    assertEqual(solution(cases[i][0], cases[@subscript][1]), cases[i][2])", "for b, m, e in cases[1:]:\n    @body", "for b, m, e in reversed(cases):\n    @body",
    "[solution(b, m) for b, m, _ in cases]", "def run(b, m, e):\n    @body\nfor c in cases:\n    run(*c)", "def tweak():\n    m.pop()\nfor b, m, e in cases:\n    tweak()\n    @check",
    "for b, m, e in cases:\n    pass\n@check", "for b, m, e in cases:\n    for m in [@items]:\n        pass\n    @check",
  ],
  count: ["1", "2", "len(cases)", "len(cases) - 1", "1, 2"],
  subscript: ["i", "i", "0", "-1", "1 - i"],
  onRow: ["pass", "pass", "print(c[2] + 1)", "c[1].pop()", "c[0][0][0] = @digit"],
  body: ["@onCase\n@check", "@onCase\n@check", "@check\n@onCase"],
  check: ["assertEqual(solution(b, m), e)", "assertEqual(solution(moves=m, board=copy.deepcopy(b)), e)", "got = solution(b, m)\nassertEqual(got, e)", "assertEqual(solution(b, m), e + 1)", "assertEqual(solution(b, m[1:]), e)", "for k in range(2):\n    assertEqual(solution(b, m), e)\n    @onCase"],
  onCase: ["pass", "pass", "pass", "pass", "print(m)", "b = copy.deepcopy(b)", "m.append(@digit)", "m = m[::-1]", "m += @items", "m[0], m[1] = m[1], m[0]", "b.reverse()", "for row in b: row.reverse()", "if e > 4: m = @items"],
  walks: [
    "cases = [(@walkRow), (@walkRow)]\nfor @walkNames in cases:\n    @onWalk\n    assertEqual(solution(@walkArguments), e)",
    "def run(@walkNames):\n    @onWalk\n    assertEqual(solution(@walkArguments), e)\nrun(@walkRow)\nrun(@walkRow)",
  ],
  onWalk: ["pass", "pass", "pass", "print(a, b)", "a += 1", "e = @digit", "a, b = b, a", "if a > 4: c = @digit"],
  others: [
    "boards = [@rows, @rows]\nscripts = [@items, @items]\nanswers = [@digit, @digit]\nfor b, m, e in zip(boards, @scripts, answers):\n    @body",
    'cases = [{"moves": @items, "board": @rows, "want": @digit}]\nfor c in cases:\n    b = c["board"]\n    m = c["moves"]\n    e = c["want"]\n    @body',
    "board = @rows\nmoves = @items\nfor b, m, e in [(board, moves, @digit), (board, moves, @digit)]:\n    @body",
    "b = @rows\ne = @digit\nfor m in [@items, @items]:\n    @body",
    "def run(m, b, e=@digit):\n    @body\nrun(@items, @rows, @digit)\nrun(b=@rows, m=@items)",
  ],
  scripts: ["scripts", "scripts", "scripts[::-1]", "reversed(scripts)"],
};
