import { attempt, read } from "./read";

const BOARD = "[[0,1],[2,1]]";
const CLAW = `${BOARD}, [2,2]`;
const OTHER = "[[3],[3]], [1]";
const WAREHOUSE = '["AB","BA"], ["A"]';
const DECLARED = `board = ${BOARD}\nmoves = [2,2]`;
const CALL = "print(solution(board, moves))";
const TABLE = `| board | moves | result |\n|---|---|---|\n| ${BOARD} | [2,2] | 2 |`;
const PLAIN = "2\n0 1\n2 1\n2\n2 2";

// prettier-ignore
describe("a statement over several lines", () => {
  it.each(["4 |\n1", "4 ||\n  1", "2 **\n2", "4 | // one more\n1", "4 &\n1", "4 <<\n1", "4 -\n1", "4\n| 1", "4\nx\n  += 1", "4\n\n+ 1"])(
    "is not cut short in x = %j",
    (value) => expect(() => read(`let x = ${value}\nsolution([[1,1,5,7]], 1, 1, x, 7)`)).toThrow("never run"),
  );

  it.each([
    'solution(["AB","BA"], ["A" "A"])', "solution(['AB', 'BA'\n  'BB'], ['A'])", 'solution({"AB","BA"}, {"A"\n"A"});',
    'storage = ["AB","BA"]\nrequests = [\n  "B",\n  "A"\n  "A",\n]',
  ])("does not part the strings that %j joins", (text) => {
    expect(() => read(text)).toThrow("comma missing");
  });

  it.each([
    `int[][] board\n  = {{0,1},{2,1}};\nint[] moves\n  = {2,2};\n${CALL};`,
    `val board: Array<IntArray>\n  = arrayOf(intArrayOf(0,1), intArrayOf(2,1))\nsolution(board, intArrayOf(2,2))`,
    `const moves\n= [2,2]\nconst board\n= ${BOARD}`,
  ])("may break before its sign in %j", (text) => {
    expect(read(text)).toEqual([CLAW]);
  });
});

// prettier-ignore
describe("a list of variables", () => {
  it.each([
    ["top = [0,1]\nlow = [2,1]\nboard = [top, low]\nsolution(board, [2,2])", CLAW],
    ["int[] a = {0,1};\nint[] b = {2,1};\nsolution(new int[][]{a, b}, new int[]{2,2});", CLAW],
    ["vector<int> a = {0,1};\nvector<vector<int>> board = {a, {2,1}};\nsolution(board, {2,2});", CLAW],
    [`x = 2\nsolution(${BOARD}, [x, 2])`, CLAW],
    ['A = "AB"\nB = "BA"\nsolution([A, B], ["A"])', WAREHOUSE],
  ])("is read from %j", (text, puzzle) => {
    expect(read(text)).toEqual([puzzle]);
  });

  it.each([
    "board = [top, low]\ntop[0] = 5", "low.reverse()\nboard = [top, low]", "board = [top, low]\nboard[0].pop()",
    "board = [top, low]\nother = [low]\nother[0].pop()", "board = [top,\n# top,\nlow]", "board = [top, missing]",
  ])("is refused after %j", (code) => {
    expect(attempt(`top = [0,1]\nlow = [2,1]\n${code}\nsolution(board, [2,2])`)).toMatchObject([{ refused: true }]);
  });
});

// prettier-ignore
describe("an expected answer", () => {
  it.each([
    `assert 2 == (solution(${CLAW}))`, `assert ((solution(${CLAW}))) == (2)`, `print((solution(${CLAW})))  # 2`, `assert(solution(${CLAW})) == 2`,
    `assertEquals(2, (solution(${CLAW})));`, `assert((solution(${CLAW}) == 2));`, `got = (solution(${CLAW}))\nassert (got) == 2`,
  ])("is found beside the brackets of %j", (text) => {
    expect(read(text)).toEqual([`${CLAW} -> 2`]);
  });

  it.each([`assert not (solution(${CLAW})) == 3`, `assert (solution(${CLAW})) + 1 == 3`, `assertFalse((solution(${CLAW}) == 3));`, `assert -(solution(${CLAW})) == 3`, `assertEqual(1, (solution(${CLAW})), 2)`, `check(1, (solution(${CLAW})), 2)`])(
    "is not taken from %j",
    (text) => expect(read(text)).toEqual([CLAW]),
  );

  const LABELS = ["출력예제 1", "▣ 출력예제 1", "예시 출력 1", "### 출력 예시", "**Output 1**", "[출력]", "<출력>", "【정답】", "Sample Output 1:", "✅ Expected"];
  it.each(LABELS)("is found under %j", (label) => {
    for (const puzzle of [CLAW, PLAIN]) expect(read(`▣ 입력예제 1\n${puzzle}\n\n${label}\n2`)).toEqual([`${CLAW} -> 2`]);
  });
});

// prettier-ignore
describe("a commented-out set of variables", () => {
  it.each([
    [`# board = [[3],[3]]\n# moves = [1]\n${DECLARED}\n${CALL}`, OTHER],
    [`${DECLARED}\n"""\nmoves = [1]\nboard = [[3],[3]]\n"""\n${CALL}`, OTHER],
    [`${DECLARED}\n\n# board = [[3],[3]]\n# moves = [1]\n# result = 4\n\n${CALL}`, `${OTHER} -> 4`],
    [`void main() {\n  // int[][] b = {{3},{3}};\n  // int[] m = {1};\n  int[][] b = {{0,1},{2,1}};\n  int[] m = {2,2};\n  solution(b, m);\n  draw(b);\n}`, OTHER],
    [`# b, m = ${OTHER}\nb, m = ${CLAW}\nsolution(b, m)`, OTHER],
    [`# board = [[3],[3]]\n# moves = [1]\n# ${CALL}\n${DECLARED}\n${CALL}`, OTHER],
  ])("is a case of its own in %j", (text, other) => {
    expect(read(text)).toEqual([other, CLAW]);
  });

  it("is a case beside a call that reads its input", () => {
    expect(read(`# board = [[3],[3]]\n# moves = [1]\nboard = read()\nmoves = read()\n${CALL}`)).toEqual([OTHER]);
  });

  it("takes its order from the call, and each set is one case", () => {
    const text = '# r = ["A"]\n# s = ["AB","BA"]\n# r = ["B"]\n# s = ["BB"]\nr = ["C"]\ns = ["C"]\nsolution(s, r)';
    expect(read(text)).toEqual([WAREHOUSE, '["BB"], ["B"]', '["C"], ["C"]']);
  });

  it.each(["# moves = [1] * 2", "# moves = [1]\n# moves.append(1)"])("is refused by itself for %j", (moves) => {
    expect(attempt(`# board = [[3],[3]]\n${moves}\n${DECLARED}\n${CALL}`)).toMatchObject([{ refused: true }, { refused: false }]);
  });
});

describe("commented-out variables that take turns with the live ones", () => {
  const [board, moves] = DECLARED.split("\n");
  const [oldBoard, oldMoves] = ["# board = [[3],[3]]", "# moves = [1]"];

  it.each([
    [oldBoard, board, oldMoves, moves, CALL],
    [board, oldBoard, moves, oldMoves, CALL],
    [board, oldBoard, oldMoves, moves, CALL],
  ])("are a case of their own in %j, %j, %j, %j", (...lines) => {
    expect(read(lines.join("\n"))).toEqual([OTHER, CLAW]);
  });

  it.each([
    ["# 정답 2", board, oldBoard, moves, oldMoves, CALL],
    ["# 정답 2", oldBoard, board, oldMoves, moves, CALL],
  ])("take no answer that could be about either in %j, %j, %j, %j", (...lines) => {
    expect(read(lines.join("\n"))).toEqual([OTHER, CLAW]);
  });

  it("are refused where two boards come before their moves", () => {
    const lines = [oldBoard, board, "# board = [[4],[4]]", oldMoves, moves, "# moves = [1,1]", CALL];
    expect(attempt(lines.join("\n"))).toMatchObject([{ refused: true }, { refused: false }]);
  });
});

// prettier-ignore
describe("a set of variables that no call is given", () => {
  const SPARE = "board = [[3],[3]]\nmoves = [1]";
  const COMMENTED = "# board = [[3],[3]]\n# moves = [1]";

  it.each([
    `${SPARE}\n\n${DECLARED}\n${CALL}`,
    `board, moves = ${OTHER}\nboard, moves = ${CLAW}\n${CALL}`,
    `int main() {\n  vector<vector<int>> board2 = {{3},{3}};\n  vector<int> moves2 = {1};\n  cout << solution({{0,1},{2,1}}, {2,2});\n}`,
  ])("is a case of its own in %j", (text) => {
    expect(read(text)).toEqual([OTHER, CLAW]);
  });

  it.each([
    [`${SPARE}\n# 정답 0\n\n${DECLARED}\n${CALL}`, [`${OTHER} -> 0`, CLAW]],
    [`${SPARE}\nresult = 4\n${DECLARED}\nresult = 2\n${CALL}`, [`${OTHER} -> 4`, `${CLAW} -> 2`]],
    [`${DECLARED}\n# 정답 2\n\n${COMMENTED}\n# 정답 0\n\n${CALL}`, [`${OTHER} -> 0`, `${CLAW} -> 2`]],
    [`# 정답 2\n${DECLARED}\n# 정답 0\n${COMMENTED}\n${CALL}`, [`${OTHER} -> 0`, `${CLAW} -> 2`]],
    [`${DECLARED}\n# 정답 2\n${COMMENTED}\n# 정답 0\n${CALL}`, [`${OTHER} -> 0`, CLAW]],
  ])("swaps no answer with the call in %j", (text, puzzles) => {
    expect(read(text)).toEqual(puzzles);
  });

  it.each(["", "# "])("is not made of one case's board and another's moves, after %j", (mark) => {
    const lists = ["board1 = [[1]]", "board2 = [[2]]", "moves1 = [1]", "moves2 = [1,1]"].map((line) => mark + line);
    expect(attempt(`${lists.join("\n")}\nsolution(${CLAW})`)).toMatchObject([{ refused: true }, { refused: false }]);
  });
});

test.each([
  `one = (${OTHER})\ntwo = (${CLAW})\nprint(solution(*two))`,
  `tests = [(${OTHER}, 0), (${CLAW}, 2)]\nb, m, e = tests[1]\nprint(solution(b, m))`,
])("a listed case that the call is not given is refused by itself in %j", (text) => {
  expect(attempt(text)).toMatchObject([{ refused: true, line: 1 }, { refused: false }]);
});

test.each(["# 정답: 2, 0", "# expected: 2 0", "# answer: 2 and 0", "Expected output:\n2\n0", "# Output:\n# 2\n# 0"])(
  "the first of several answers is not taken for the last call's in %j",
  (answers) => expect(read(`print(solution(${CLAW}))\nprint(solution(${OTHER}))\n${answers}`)).toEqual([CLAW, OTHER]),
);

test("comments that number the calls are not taken for their answers, but assertions of the same numbers are", () => {
  expect(read(`print(solution(${CLAW})) #1\nprint(solution(${OTHER})) # 2`)).toEqual([CLAW, OTHER]);
  expect(read(`assert solution(${CLAW}) == 1\nassert solution(${OTHER}) == 2`)).toEqual([
    `${CLAW} -> 1`,
    `${OTHER} -> 2`,
  ]);
});

// prettier-ignore
describe("text that is no case", () => {
  const ABOVE = [
    '---\nlayout: post\ntitle: "Claw (level 1"\ncategories: [PS]\ntags: ["A", "B"]\ndate: 2020-04-01\n---',
    'Tags: ["stack", "queue"]', '분류: ["스택"]',
  ];
  const BELOW = ["\\+Link", "+ see the notes", "\\* a remark", "\\# stack", '@SuppressWarnings({"unused"})', "@lru_cache(maxsize=128)\ndef f(n):\n    pass"];
  const FORMS = [TABLE, `${CLAW}, 2`, `expected = 2\n${DECLARED}`, `assert solution(${CLAW}) == 2`];

  it.each([...ABOVE.map((text) => `${text}\n\n$`), ...BELOW.map((text) => `$\n\n${text}`)])("spoils none in %j", (page) => {
    for (const form of FORMS) expect(read(page.replace("$", form))).toEqual([`${CLAW} -> 2`]);
  });

  it("spoils no plain rows", () => {
    expect(read(`${ABOVE[0]}\n${PLAIN}\n\n\`\`\` java\nint n = in.nextInt();\n\`\`\``)).toEqual([CLAW]);
  });

  it("is not all that stands between two rules", () => {
    expect(read(`---\n${DECLARED}\n---\n`)).toEqual([CLAW]);
  });
});

test("results that are checked after all the calls keep their own answers", () => {
  const text = `a = solution(${CLAW})\nb = solution(${OTHER})\n# b = solution(${WAREHOUSE})\nassert a == 2\nassertEquals(0, b)`;
  expect(read(text)).toEqual([`${CLAW} -> 2`, `${OTHER} -> 0`, WAREHOUSE]);
});

test.each([
  `// const [m, b] = [[1], [[3],[3]]];\nconst [m, b] = [[2,2], ${BOARD}];\nsolution(b, m);`,
  `# args = (${OTHER})\nargs = (${CLAW})\nsolution(*args)`,
])("a commented-out list of the arguments is a case in %j", (text) => {
  expect(read(text)).toEqual([OTHER, CLAW]);
});

test("variables that the code changes spoil no table beside them", () => {
  expect(attempt(`${TABLE}\n\n${DECLARED}\nmoves.pop()`)).toMatchObject([{ refused: false }, { refused: true }]);
});

test("half a commented-out assignment is no fault", () => {
  expect(read(`// const [b, m] = [\nsolution(${CLAW});`)).toEqual([CLAW]);
});
