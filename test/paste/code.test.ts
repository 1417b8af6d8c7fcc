import { readPasted } from "../../src/paste/read-pasted";
import { read } from "./read";

const BOARD = "[[0,1],[2,1]]";
const CLAW = `${BOARD}, [2,2]`;
const OTHER_CLAW = "[[3],[3]], [1]";
const WALK = "[[1,1,5,7]], 1, 2, 4, 7";
const DECLARED = `board = ${BOARD}\nmoves = [2,2]`;
const CALL = "print(solution(board, moves))";
const JAVA = "int[][] board = {{0,1},{2,1}};\nint[] moves = {2,2};";

// prettier-ignore
describe("a call of solution", () => {
  it.each([
    ["a sum in prose", `Note that [1, 2] + [3] is no list of ours.\nsolution(${CLAW})`],
    ["a table of directions", `dirs = [[0,1],[1,0]]\nsteps = [1,2]\nsolution(${CLAW})`],
    ["a pair that would be a case", `dirs, steps = [[0,1],[1,0]], [1,2]\nsolution(${CLAW})`],
    ["a call that is given a case", `draw([[0,1],[1,0]], [1,2])\nsolution(${CLAW})`],
    ["a broken list", `field = [[0] * 3, [1, x]]\nsolution(${CLAW})`],
    ["half a statement in a comment", `// for (int i = 0; i < n; i++) {\n// :)\nsolution(${CLAW});\n// }]`],
    ["a comment that speaks of a call", `# solution(board, moves) counts the dolls\nsolution(${CLAW})`],
    ["a call that reads its input", `b = read()\nm = read()\nsolution(b, m)\nsolution(${CLAW})`],
    ["a recursive call", `def solution(b, m):\n    return solution(b, m[1:])\nsolution(${CLAW})`],
    ["a prototype", `int solution(vector<vector<int>> b, vector<int> m);\nsolution(${CLAW});`],
    ["a division that closes a bracket", `half = max(n[0] // 2, 1)\nsolution(${CLAW})`],
    ["a bracket in a regular expression", `s.replace(/[(]/g, "").split(/\\]|"/);\nsolution(${CLAW})`],
    ["a bracket and a comment mark in a template", `console.log(\`#\${n}) [\`);\nsolution(${CLAW})`],
    ["remarks that show grids", `# [[1,2],[3,4]] -> [[3,1],[4,2]]\n# [[0,1], ...] 3\n# [4,3] [1]\n# {'A': [(0,0)], 'B': [(1,1)]}\nsolution(${CLAW})`],
    ["a sum in a comment", `# [[1,2]] + [3]\nsolution(${CLAW})`],
    ["a swap", `[a[0], a[1]] = [a[1], a[0]];\nsolution(${CLAW})`],
    ["a bracket alone in a string", `print("[" + s)\nsolution(${CLAW})`],
    ["a bracket in a string", `print("a \\"(\\" b")\nsolution(${CLAW})`],
  ])("wins over %s", (_, text) => {
    expect(read(text)).toEqual([CLAW]);
  });

  it("leaves a table's row as a case of its own", () => {
    expect(read(`// ${OTHER_CLAW}, 0\nsolution(${CLAW})`)).toEqual([`${OTHER_CLAW} -> 0`, CLAW]);
  });

  it.each([
    ["given an array of C#", "int[,] b = new int[,] {{0,1},{2,1}};\nsolution(b, new int[] {2,2});"],
    ["spread", `args = (${CLAW})\nsolution(*args)`],
    ["given parts of a list", `c = [${CLAW}]\nsolution(c[0], c[1])`],
    ["given an object's fields", `const c = { board: ${BOARD}, moves: [2,2] };\nsolution(c.board, c.moves);`],
    ["in a loop over a table", `for b, m in [(${CLAW})]:\n    print(b)\n    solution(b, m)`],
    ["in a loop over columns", `boards = [${BOARD}]\nmoves = [[2,2]]\nfor i in range(1):\n    solution(boards[i], moves[i])`],
    ["in a callback", `[[${CLAW}]].forEach(([b, m]) => console.log(solution(b, m)));`],
    ["in a formatted string", `print(f"got {solution(${CLAW})}")`],
    ["given copies", `${DECLARED}\nsolution([...board], [...moves])`],
    ["in a quotation", `> if x:\n>     moves = [1]\n> board = ${BOARD}\n> moves = [2,2]\n> ${CALL}`],
    ["in a function that is given variables", `def run(b, m):\n    solution(b, m)\n${DECLARED}\nrun(board, moves)`],
  ])("may be %s", (_, text) => {
    expect(read(text)).toEqual([CLAW]);
  });

  it("is no case in a comment if a branch there assigns its variable", () => {
    expect(read(`# board = [[3]]\n# if x:\n#     moves = [1]\n# ${CALL}\nsolution(${CLAW})`)).toEqual([CLAW]);
  });

  it.each([
    ["a keyword that does not say which number it is", "solution([[1,1,5,7]], a=1, b=2, c=4, d=7)"],
    ["a conversion that is given more than a list", `solution(${BOARD}, Arrays.copyOf(new int[] {2,2}, 1))`],
    ["a subscript of a number", "x = 4\nsolution([[1,1,5,7]], 1, 2, x[0], 7)"],
    ["a name that is passed on too often", `a = [2,2]; b = a; c = b; d = c; e = d; f = e; g = f; h = g; i = h\nsolution(${BOARD}, i)`],
  ])("is refused for %s", (_, text) => {
    expect(() => read(text)).toThrow("The text is never run");
  });

  it("is still read beside a damaged one in a comment", () => {
    const [first, second] = readPasted(`// log(solution([[1,1,5,7]]), 1, 2, 4, 7)\nsolution(${CLAW})`);
    expect(() => first.create()).toThrow("Line 1 looks like a puzzle");
    expect(second.create().kind).toBe("CLAW");
  });

  it("does not hide a row whose list is worked out", () => {
    expect(() => read(`${BOARD}, [2] * 3\nsolution(${CLAW})`)).toThrow("Line 1 looks like a puzzle");
  });

  it("refuses only its own puzzle", () => {
    const [first, second] = readPasted(`solution(${BOARD}, [2] * 2)\nsolution(${CLAW})`);
    expect(() => first.create()).toThrow('"*" at line 1');
    expect(second.create().kind).toBe("CLAW");
  });
});

// prettier-ignore
describe("a name", () => {
  it.each([
    ["under Python's main guard", `if __name__ == "__main__":\n    board = ${BOARD}\n    moves = [2,2]\n    ${CALL}`],
    ["in the branch that holds the call", `moves = [1]\ntry:\n    board = ${BOARD}\n    moves = [2,2]\n    ${CALL}`],
    ["beside another function's own variable", `def f():\n    moves = []\n    moves.append(1)\n${DECLARED}\n${CALL}`],
    ["beside a parameter of the same name", `${DECLARED}\ndef f(moves):\n    moves.pop()\n${CALL}`],
    ["beside a parameter that unpacks an object", `function run({ moves }) { moves.pop(); }\n${DECLARED}\n${CALL}`],
    ["as a field that is declared below", `class A {\nvoid main() { solution(board, moves); }\n${JAVA}\n}`],
    ["as a field that a test sets up", `def setUp(self):\n    self.b = ${BOARD}\n    self.m = [2,2]\ndef test(self):\n    solution(self.b, self.m)`],
    ["through another name", `${DECLARED}\nm = moves\nsolution(board, m)`],
    ["after a copy of it is changed", `${DECLARED}\nm = moves[:]\nm.pop()\nb = copy.deepcopy(board)\nb.pop()\n${CALL}`],
    ["after it is shown", `${JAVA}\nSystem.out.println("m" + Arrays.toString(moves) + board.length);\n${CALL};`],
    ["after a loop over its numbers", `${DECLARED}\nfor m in moves:\n    print(m, f"{len(moves)}")\n${CALL}`],
    ["after prose about it", `${DECLARED}\nThis board fails, and so do these moves.\n${CALL}`],
    ["after a long paragraph about it", `${DECLARED}\n${"This board fails, and so do these moves. ".repeat(20)}\n${CALL}`],
    ["after a string that assigns it", `${DECLARED}\nconst s = \`\nmoves = [1]\n\`;\n/* moves = [1] */\n${CALL}`],
    ["under the same #ifdef as its call", `#ifdef LOCAL\n${JAVA}\nint main() { solution(board, moves); }\n#endif`],
    ["below a formatted string", `title = f"case {n}"\n${DECLARED}\n${CALL}`],
    ["after an #endif", `#if 0\nint n = 1;\n#endif\n${JAVA}\nsolution(board, moves);`],
    ["above a list in Markdown", "r = [[1,1,5,7]]\ny = 7\n- it fails\n- note: slow\nsolution(r, 1, 2, 4, y)", WALK],
    ["above a bullet of one word", "r = [[1,1,5,7]]\ny = 7\n- slow\nsolution(r, 1, 2, 4, y)", WALK],
    ["after a formatted string measures it", `${DECLARED}\nprint(f"{sum(moves)} {max(board)} {' '.join(map(str, moves))}")\n${CALL}`],
    ["after a slice of it is kept", `${DECLARED}\nconst rest = moves.slice(1);\n${CALL}`],
    ["between the quotes of a docstring that is commented out", `moves = [1]\n# """\n${DECLARED}\n# """\n${CALL}`],
    ["before a comment", `r = [[1,1,5,7]]\nval y = 7 // 2\nsolution(r, 1, 2, 4, y)`, WALK],
  ])("is trusted %s", (_, text, puzzle = CLAW) => {
    expect(read(text)).toEqual([puzzle]);
  });

  it.each([
    "moves += [1]", "del moves[0]", "delete moves[0]", "moves?.push(1)", "moves.length = 1", "print(moves.pop())",
    "b = board[:]", "row = board[0]", "both = [board, moves]", "board, moves = flip(board, moves)",
    "if x: moves = [1]", "if (x)\n  moves = [1];", "if (x) { var moves = [1]; }", "for moves in scripts: pass",
    "while x:\n    moves = [1]", "with open(f) as moves: pass", "from other import moves", "cin >> moves[0];",
    "moves = [1] if x else [2]", "def f():\n    global moves\n    moves = [1]", "xs.forEach(() => { moves = [1]; });",
    "(x ? moves : m).push(1)", "m = moves\n# a comment\n.reverse()", "[row.reverse() for row in board]",
    "log(moves[0]++)", "log(moves[0] += 1)", "if (++moves[0] == 2) stop()", "moves.length++", "moves.length %= 2", 'print(f"{f(moves)}")',
    "#if 0\nmoves = [1];\n#endif", "#ifdef A\nmoves = [1];\n#else\nmoves = [2];\n#endif", "moves = [1] \\\n  if x else [2]",
    'print(f"{max(board).pop()}")', 'print(f"{list(map(shuffle, board))}")', "board.slice(1)[0].pop()",
    "add = moves.append", "moves.reverse!", "def f(m=moves):\n    m.pop()", 'print(f"{moves.pop()}")', "for m in moves:\n    moves.remove(m)",
  ])("is not trusted after %j", (use) => {
    expect(() => read(`${DECLARED}\n${use}\n${CALL}`)).toThrow(/never run.* at line \d.*as in solution\(/);
  });

  it.each([
    "x = 5\n  - 1", "x = 5\n-1", "x = 2\n  * n", "x = 8\n  / 2", "x = 4 // d if d else 1", "x = (8) // 2", "x = 8\nx //= 2", "x = 2\nx **= 2", "x = 2\nx |= 1",
    "x = 2\n[a, b] = [b, a]", "size = 1\nx = 5\n- size", "x = 5\n  - size", "x = 5\n- n", "x = 5\n- abs(2)",
  ])("is not cut short in %j", (code) => {
    expect(() => read(`${code}\nsolution([[1,1,5,7]], 1, 2, x, 7)`)).toThrow("never run");
  });

  it.each([
    ["an arrow function above changes it", `const f = n => { moves.pop(); };\n${DECLARED}\nf();\n${CALL}`],
    ["a function above is handed its rows", `def f():\n    for row in board: row.pop()\n${DECLARED}\nf()\n${CALL}`],
    ["it is one of a list of cases, which changes", `cases = [(${CLAW})]\ncases[0][1].pop()\nfor b, m in cases:\n    solution(b, m)`],
    ["a function above changes it", `def f():\n    moves.pop()\n${DECLARED}\nf()\n${CALL}`],
    ["a lambda above changes it", `f = lambda: moves.pop()\n${DECLARED}\nf()\n${CALL}`],
    ["it changes before the function with the call runs", `${DECLARED}\ndef main():\n    ${CALL}\nmoves.pop()\nmain()`],
    ["a loop changes it after the call", `${DECLARED}\nfor i in x:\n    if i:\n        ${CALL}\n    moves.pop()`],
    ["it changes after it is passed on", `${DECLARED}\nm = moves\nmoves.pop()\nsolution(board, m)`],
    ["it is a loop's, and the loop changes it", `for b, m in [(${CLAW})]:\n    m.pop()\n    solution(b, m)`],
    ["it is a column that changes", `boards = [${BOARD}]\nmoves = [[2,2]]\nmoves[0].pop()\nsolution(boards[i], moves[i])`],
    ["it is a number that changes", "x = 3\nx++\nsolution([[1,1,5,7]], 1, 2, x, 7)"],
    ["a statement is too long to follow", `${DECLARED}\nprint(${"1, ".repeat(50)}moves)\n${CALL}`],
    ["it is mentioned too often to follow", `${DECLARED}\n${`print(${"moves, ".repeat(20)})\n`.repeat(500)}${`${CALL}\n`.repeat(100)}`],
    ["it is a column that changes, and there is no call", `boards = [${BOARD}]\nmoves = [[2,2]]\nmoves[0].pop()`],
    ["it changes, and there is no call", `${DECLARED}\nm = moves\nm.pop()`],
  ])("is not trusted when %s", (_, text) => {
    expect(() => read(text)).toThrow("may change");
  });
});

// prettier-ignore
describe("the expected answer", () => {
  it.each([
    `solution(${CLAW}) # 2`, `console.log(solution(${CLAW})); // => 2`, `solution(${CLAW}) /* result: 2 */`,
    `r = solution(${CLAW})\nprint(r)  # 출력: 2`, `cout << solution(${CLAW}) << endl; // 2`,
    `console.log(solution(${CLAW}), 2);`, `print(solution(${CLAW}) == 2)`, `assert.strictEqual(solution(${CLAW}), 2);`,
    `assertEquals("first", 2, new Solution().solution(${CLAW}));`,
    `it("a", () => expect(solution(${CLAW})).to.equal(2));`, `"a" { solution(${CLAW}) shouldBe 2 }`,
    `want := 2\ngot := solution(${CLAW})\nif got != want { t.Fail() }`, `${DECLARED}\nresult = 2\n${CALL}`,
    `def example():\n    return ${CLAW}\nexpected = 2`,
    `${DECLARED}\ncheck(board, moves, 2)`, `| input | expected |\n| ${CLAW} | 2 |`,
    `#expect(solution(${CLAW}) == 2)`, `@Test func pair() { #expect(solution(${CLAW}) == 2, "a pair") }`,
    `let got = solution(${CLAW})\n#expect(\n  got == 2\n)`, `try #require(solution(${CLAW}) == 2)`,
    `XCTAssertTrue(solution(${CLAW}) == 2)`, `EXPECT_TRUE(solution(${CLAW}) == 2);`,
    `${DECLARED}\n// moves = [1]\n#expect(solution(board, moves) == 2)`,
  ])("is found in %j", (text) => {
    expect(read(text)).toEqual([`${CLAW} -> 2`]);
  });

  it.each([
    `solution(${CLAW}) # test 3`, `solution(${CLAW}) # 3 is what I get`, `solution(${CLAW}) # mine: 3`,
    `solution(${CLAW}) # 1.`, `print(solution(${CLAW}) + 1) # 3`, `solution(${CLAW})\n# 3`,
    `print(solution(${CLAW}))\n3`, `assert solution(${CLAW}) + 1 == 3`, `assert solution(${CLAW}) == 3 - 1`,
    `assert solution(${CLAW}) != 3`, `assertFalse(solution(${CLAW}) == 3)`, `assert solution(${CLAW}) == 3 or x`,
    `assert not (solution(${CLAW}) == 3)`, `console.log(!(solution(${CLAW}) === 3))`, `assert x or solution(${CLAW}) == 3`,
    `r = solution(${CLAW})\nif r == 0: print("none")`, `r = solution(${CLAW})\nr += 1\nassert r == 3`,
    `r = solution(${CLAW})\nif x:\n    assert r == 3`, `e = 3\ne -= 1\nassert solution(${CLAW}) == e`,
    `expected = 3\nassert not solution(${CLAW}) == expected`, `def f():\n    answer = 3\nsolution(${CLAW})`,
    `result = 3\nimport sys\nsolution(${CLAW})`, `${DECLARED}\ndfs(board, moves, 0)`,
    `${CLAW}\n<실행 결과>\n3`, `${CLAW}\n내 코드\n출력: 3`, `${CLAW}\nanswer: 3 (wrong)`, `${CLAW}\nnot expected: 3`,
    `${CLAW}\nWith my code, the answer is 3`, `| input | my output |\n| ${CLAW} | 3 |`,
    `board,moves,expected,output\n${CLAW},,3`, `assert solution(${CLAW}) == 2\n# expected: 3`,
    `r = solution(${CLAW})\nr = 3`, `assert x or y and solution(${CLAW}) == 3`, `solution(${CLAW}) -1`,
    `assertFalse(Objects.equals(solution(${CLAW}), 3));`, `assertThat(solution(${CLAW}), is(not(3)));`,
    `#expect(solution(${CLAW}) != 3)`, `XCTAssertFalse(solution(${CLAW}) == 3)`, `if solution(${CLAW}) == 3 { print("odd") }`,
  ])("is not taken from %j", (text) => {
    expect(read(text)).toEqual([CLAW]);
  });

  it.each([
    ["set apart with the next call", `solution(${CLAW})\n\n# expected: 0\nsolution(${OTHER_CLAW})`, `${OTHER_CLAW} -> 0`],
    ["that touches both calls", `solution(${CLAW})\n# expected: 0\nsolution(${OTHER_CLAW})`, OTHER_CLAW],
  ])("is not given to the call above a comment %s", (_, text, second) => {
    expect(read(text)).toEqual([CLAW, second]);
  });

  it("is not given to either of two calls that share the variables above it", () => {
    expect(read(`${DECLARED}\nexpected = 2\n${CALL}\n${CALL}`)).toEqual([CLAW, CLAW]);
  });

  it.each([
    ["below their cases", `${CLAW}\nexpected: 2\n${OTHER_CLAW}\nexpected: 0`, " -> 2", " -> 0"],
    ["above their cases", `expected: 2\n${CLAW}\nexpected: 0\n${OTHER_CLAW}`, " -> 2", " -> 0"],
    ["between two cases, with no other clue", `${CLAW}\nexpected: 2\n${OTHER_CLAW}`, " -> 2", ""],
    ["on the line of a case", `${BOARD}\n[2,2] expected: 2\n${OTHER_CLAW}`, " -> 2", ""],
    ["both above and below", `expected: 2\n${CLAW}\nexpected: 4\n${OTHER_CLAW}\nexpected: 0`, " -> 2", " -> 0"],
    ["above, but for one that is set apart with the case before", `expected: 2\n${CLAW}\nexpected: 4\n\n${OTHER_CLAW}`, " -> 2", ""],
    ["below, but for one that is set apart with the next case", `${CLAW}\n\nexpected: 4\n${OTHER_CLAW}\nexpected: 0`, "", " -> 0"],
  ])("goes to the right case or to none when labels stand %s", (_, text, first, second) => {
    expect(read(text)).toEqual([CLAW + first, OTHER_CLAW + second]);
  });
});

it("reads a walk's ends by their words, in either order", () => {
  expect(read("[[1,1,5,7]] to (4, 7) from (1, 2)")).toEqual([WALK]);
  expect(() => read("[[1,1,5,7]] reach (4, 7) leaving (1, 2)")).toThrow("lacks characterX");
});

it.each(["start = (1, 2)\nitem (4, 7)", "cx = 1\ncy = 2\nitemX = 4\nitemY = 7"])(
  "keeps rectangles of any name above %j",
  (ends) => expect(read(`r = [[1,1,5,7]]\n${ends}`)).toEqual([WALK]),
);

it("tells the line of each puzzle's call, or else of its first argument", () => {
  const text = `# Cases\n${OTHER_CLAW}\n\n${DECLARED}\n${CALL}\n${CALL}\nsolution(\n  ${WALK})`;
  expect(readPasted(text).map(({ line }) => line)).toEqual([2, 6, 7, 8]);
  expect(readPasted("Example\r\n2 2\r\nAB\r\nBA\r\nA")[0].line).toBe(3);
});

it.each([
  `assert solution(${CLAW}) == -1`,
  `assertEquals(-1, solution(${CLAW}));`,
  `solution(${CLAW}) # -1`,
  `>>> solution(${CLAW})\n-1`,
  `${CLAW}\nexpected: -1`,
  `${CLAW}, -1`,
])("keeps the negative answer that %j expects", (text) => {
  expect(read(text)).toEqual([`${CLAW} -> -1`]);
});

it.each([`board = ${BOARD}\nmoves = sorted([2,1])`, `${BOARD}, [m + 1 for m in [1,0]]`, `${BOARD}, rotate([2,1], 1)`])(
  "refuses a list that is given to other code in %j",
  (text) => expect(() => read(text)).toThrow("cannot be worked out"),
);

it.each([
  ["hello", { reason: "NO_PUZZLE" }],
  [`\n${BOARD}, [2`, { reason: "SYNTAX", syntax: "BRACKET", line: 2 }],
  [`${CLAW} /* one`, { reason: "SYNTAX", syntax: "COMMENT", line: 1 }],
  [`${BOARD}, [1,,2]`, { reason: "SYNTAX", syntax: "COMMA", line: 1 }],
  [`${BOARD}, [1, ...]`, { reason: "SYNTAX", syntax: "ITEM", line: 1 }],
  [`${CLAW}\n[AB", "BA"]\t["A"]\t2`, { reason: "SYNTAX", syntax: "QUOTE", line: 2 }],
  ['["AB","BA], ["A"], 2', { reason: "SYNTAX", syntax: "QUOTE", line: 1 }],
  ["solution(['AB',BA'], ['A'])", { reason: "SYNTAX", syntax: "QUOTE", line: 1 }],
  [`It isn't ${BOARD}, [2`, { reason: "SYNTAX", syntax: "BRACKET", line: 1 }],
  ["0 1\n2 O\n\n1 2", { reason: "SYNTAX", syntax: "ROW", line: 2 }],
  [`${BOARD}, [1.5]`, { reason: "UNREADABLE_VALUE", syntax: "NUMBER", line: 1 }],
  ["2 3\nABC\nCBA\n3\nA BB", { reason: "AMBIGUOUS", syntax: "COUNT", line: 4 }],
  ["3 2\nABC\nCBA\nA BB", { reason: "SYNTAX", syntax: "SIZE", line: 1 }],
  [`b = ${BOARD}\nsolution(b)\nsolution(b)`, { reason: "MISSING_ARGUMENT", line: 2 }],
  ["\n[[1,1,5,7]], 1, 2", { reason: "MISSING_ARGUMENT", line: 2 }],
  [`${DECLARED}\nmoves.pop()\n${CALL}`, { reason: "UNREADABLE_VALUE", line: 3 }],
  [`${CLAW}, 2\nexpected: 4`, { reason: "UNCLEAR_EXPECTED", line: 2 }],
  ["Grid\nABCD\nABCD\n\nA B", { reason: "AMBIGUOUS", line: 1 }],
])("says why and where it refuses %j", (text, details) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code: "BAD_USER_INPUT", details }));
});

test("an assertion that is given a description still gives the expected answer", () => {
  const [{ expected }] = readPasted('assertThat(solution([[0,1],[2,1]], [2,2])).as("a pair").isEqualTo(2);');
  expect(expected).toBe(2);
});
