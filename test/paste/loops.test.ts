import { readPasted } from "../../src/paste/read-pasted";
import { attempt, read } from "./read";

const CLAW = "[[0,1],[2,1]], [2,2]";
const OTHER = "[[3],[3]], [1]";
const BOTH = [`${CLAW} -> 2`, `${OTHER} -> 0`];
const TUPLES = `[\n  (${CLAW}, 2),\n  (${OTHER}, 0),\n]`;
const ARRAYS = `[\n  [${CLAW}, 2],\n  [${OTHER}, 0],\n]`;
const RECORDS = `[\n  {"name": "a", "want": 2, "board": [[0,1],[2,1]], "moves": [2,2]},\n  {"name": "b", "want": 0, "board": [[3],[3]], "moves": [1]},\n]`;
const COLUMNS = "bs = [[[0,1],[2,1]], [[3],[3]]]\nms = [[2,2], [1]]\nes = [2, 0]";
const JAVA_COLUMNS = "int[][][] bs = {{{0,1},{2,1}}, {{3},{3}}};\nint[][] ms = {{2,2}, {1}};\nint[] es = {2, 0};";
const KOTLIN =
  "val cases = listOf(\n  Triple(arrayOf(intArrayOf(0,1), intArrayOf(2,1)), intArrayOf(2,2), 2),\n  Triple(arrayOf(intArrayOf(3), intArrayOf(3)), intArrayOf(1), 0),\n)";

// prettier-ignore
describe("a loop over cases", () => {
  it.each([
    ["for", `cases = ${TUPLES}\nfor b, m, e in cases:\n    assert solution(b, m) == e`],
    ["enumerate", `cases = ${TUPLES}\nfor i, (b, m, e) in enumerate(cases, start=1):\n    got = solution(b, m)\n    if got == e:\n        print(f"{i} ok")`],
    ["a row that is unpacked in the body", `cases = ${TUPLES}\nfor case in cases:\n    b, m, e = case\n    print(solution(b, m) == e)`],
    ["subscripts", `cases = ${TUPLES}\nfor i in range(len(cases)):\n    assert solution(cases[i][0], cases[i][1]) == cases[i][2]`],
    ["a slice of each row", `for c in ${TUPLES}:\n    print(solution(*c[:-1]))`],
    ["a comprehension", `cases = ${TUPLES}\nprint([solution(b, m) for b, m, expected in cases])`],
    ["keys", `cases = ${RECORDS}\nfor c in cases:\n    b = c["board"]\n    m = c["moves"]\n    show(c["name"])\n    print(solution(b, m))`],
    ["zip", `${COLUMNS}\nfor i, (e, m, b) in enumerate(zip(es, ms, bs)):\n    assert solution(b, m) == e`],
    ["a counter", `${COLUMNS}\nfor i in range(2):\n    assert solution(bs[i], ms[i]) == es[i]`],
    ["Java's counter", `${JAVA_COLUMNS}\nfor (int i = 0; i < bs.length; i++) {\n  System.out.println("Test " + (i + 1));\n  assertEquals(es[i], s.solution(bs[i], ms[i]));\n}`],
    ["a count that is kept", `${JAVA_COLUMNS}\nfor (int i = 0, n = es.length; i < n; i += 1) assertEquals(es[i], solution(bs[i], ms[i]));`],
    ["a turned condition", `${JAVA_COLUMNS}\nfor (int i = 0; i < 2; i++) {\n  int got = solution(bs[i], ms[i]);\n  if (es[i] == got) pass();\n}`],
    ["a list that an earlier loop only showed", `cases = ${TUPLES}\nfor c in cases:\n    print(c)\nfor b, m, e in cases:\n    assert solution(b, m) == e`],
    ["a record that is spread", `for c, e in [({"moves": [2,2], "board": [[0,1],[2,1]]}, 2), ({"board": [[3],[3]], "moves": [1]}, 0)]:\n    assert solution(**c) == e`],
    ["C++'s tuples", `vector<tuple<vector<vector<int>>, vector<int>, int>> cases = {{{{0,1},{2,1}}, {2,2}, 2}, {{{3},{3}}, {1}, 0}};\nfor (auto& [b, m, e] : cases) { cout << (solution(b, m) == e ? "ok" : "not " + to_string(e)); }`],
    ["Swift's counter", `${COLUMNS}\nfor i in 0..<bs.count {\n  XCTAssertEqual(solution(bs[i], ms[i]), es[i])\n}`],
    ["for and of", `const cases = ${ARRAYS};\nfor (const [b, m, e] of cases) expect(solution(b, m)).toBe(e);`],
    ["JavaScript's indices", `const cases = ${RECORDS};\nfor (const i in cases) {\n  const { moves, board: b, want } = cases[i];\n  assert.equal(solution(b, moves), want);\n}`],
    ["forEach", `const cases = ${RECORDS};\ncases.forEach(({ board, moves, want }, i) => {\n  it("works", () => {\n    expect(solution(board, moves)).toBe(want);\n  });\n});`],
    ["forEach with a function", `const cases = ${RECORDS};\ncases.forEach(function (c) {\n  console.log(solution(c.board, c.moves));\n});`],
    ["Jest's each", `test.each(${ARRAYS})("case %#", (b, m, e) => {\n  expect(solution(b, m)).toBe(e);\n});`],
    ["Kotlin's forEach", `${KOTLIN}\ncases.forEach { (b, m, e) ->\n  assertEquals(e, solution(b, m))\n}`],
    ["Kotlin's for", `${KOTLIN}\nfor ((b, m, e) in cases) {\n  assertEquals(e, solution(b, m))\n}`],
    ["pytest", `@pytest.mark.parametrize("b, m, e", ${TUPLES})\n@pytest.mark.timeout(5)\ndef test_it(e, m, b):\n    assert solution(b, m) == e`],
    ["a fixture", `@pytest.fixture(params=${TUPLES})\ndef case(request):\n    return request.param\n\ndef test_it(case):\n    assert solution(case[0], case[1]) == case[2]`],
    ["JUnit", `class T {\n  @ParameterizedTest\n  @MethodSource("cases")\n  void works(int e, int[][] b, int[] m) {\n    assertEquals(e, new Solution().solution(b, m));\n  }\n  static Stream<Arguments> cases() {\n    return Stream.of(\n      Arguments.of(2, new int[][]{{0,1},{2,1}}, new int[]{2,2}),\n      Arguments.of(0, new int[][]{{3},{3}}, new int[]{1}));\n  }\n}`],
    ["Go's table", `func TestIt(t *testing.T) {\n\ttests := []struct {\n\t\tname string\n\t\targs args\n\t\twant int\n\t}{\n\t\t{name: "a", args: args{board: [][]int{{0, 1}, {2, 1}}, moves: []int{2, 2}}, want: 2},\n\t\t{name: "b", args: args{board: [][]int{{3}, {3}}, moves: []int{1}}, want: 0},\n\t}\n\tfor _, tt := range tests {\n\t\tt.Run(tt.name, func(t *testing.T) {\n\t\t\tif got := solution(tt.args.board, tt.args.moves); got != tt.want {\n\t\t\t\tt.Fail()\n\t\t\t}\n\t\t})\n\t}\n}`],
    ["a function's calls", `def check(e, m, b):\n    assert solution(b, m) == e\ncheck(2, [2,2], [[0,1],[2,1]])\ncheck(0, b=[[3],[3]], m=[1])`],
    ["a function that a loop calls", `def check(b, m, e):\n    assert solution(b, m) == e\nfor case in ${TUPLES}:\n    check(*case)`],
    ["rows of variables", `b1 = [[0,1],[2,1]]\nm1 = [2,2]\nb2 = [[3],[3]]\nm2 = [1]\nfor b, m, e in [(b1, m1, 2), (b2, m2, 0)]:\n    assert solution(b, m) == e`],
    ["a row that is commented out", `cases = [\n  (2, ${CLAW}),\n  # (0, ${OTHER}),\n]\nfor e, b, m in cases:\n    assert solution(b, m) == e`],
  ])("is followed through %s", (_, text) => {
    expect(read(text)).toEqual(BOTH);
  });

  it.each([
    ['for r, s in [(["A"], ["AB","BA"])]:\n    solution(s, r)', ['["AB","BA"], ["A"]']],
    ["for r, a, b, c, d in [([[1,1,5,7]], 1, 2, 4, 7)]:\n    solution(r, c, d, a, b)", ["[[1,1,5,7]], 4, 7, 1, 2"]],
    ["for b in [[[1]], [[2]]]:\n    for m in [[1], [1,1]]:\n        solution(b, m)", ["[[1]], [1]", "[[1]], [1,1]", "[[2]], [1]", "[[2]], [1,1]"]],
    [`for b, m, number in [(${CLAW}, 1)]:\n    print(number, solution(b, m))`, [CLAW]],
  ])("gives what its call is given in %j", (text, puzzles) => {
    expect(read(text).sort()).toEqual(puzzles.sort());
  });

  it("gives each case the line of its row", () => {
    expect(readPasted(`cases = ${TUPLES}\nfor b, m, e in cases:\n    solution(b, m)`).map(({ line }) => line)).toEqual([2, 3]);
  });

  it("refuses only the row that cannot be read", () => {
    const text = `for b, m in [(${CLAW} * 2), (${OTHER})]:\n    solution(b, m)`;
    expect(attempt(text)).toMatchObject([{ refused: true }, { refused: false }]);
  });

  it.each([
    "for b, m, e in flip(cases):\n    solution(b, m)",
    "for b, m, e in cases:\n    solution(b, m[::-1])",
    "for b, m, e in cases:\n    for row in b: row.reverse()\n    solution(b, m)",
    "for b, m, e in cases:\n    m = m[1:]\n    solution(b, m)",
    "for c in cases:\n    m = c[1]\n    m.pop()\n    solution(c[0], c[1])",
    "for c in cases:\n    c[1].pop()\nfor b, m, e in cases:\n    solution(b, m)",
    "for i in range(2):\n    b = cases[i][0]\n    i = 1 - i\n    solution(b, cases[i][1])",
    "for i in range(2):\n    solution(cases[i][0], cases[1 - i][1])",
    "for b, m, e in cases:\n    pass\nm.pop()\nfor c in cases:\n    solution(c[0], c[1])",
    "while cases:\n    b, m, e = cases.pop()\n    solution(b, m)",
    "def run(b, m):\n    solution(b, m)\nlist(starmap(run, cases))",
    "cases.map(([b, m]) => [b, m.reverse()]).forEach(([b, m]) => solution(b, m));",
  ])("gives only refusals for %j", (loop) => {
    const puzzles = attempt(`cases = ${TUPLES}\n${loop}`);
    expect(puzzles.map(({ refused }) => refused)).toEqual(puzzles.map(() => true));
  });

  it("refuses each row of a loop that it cannot follow, and still reads a call beside it", () => {
    const [row, call] = readPasted(`def load():\n    return [(${CLAW})]\nfor b, m in load():\n    solution(b, m)\nsolution(${OTHER})`);
    expect(() => row.create()).toThrow("unclear how the call on line 4 is given the case on line 2");
    expect(call.create().kind).toBe("CLAW");
  });

  it("passes over a round that is given the program's input", () => {
    expect(read(`def run(b, m):\n    solution(b, m)\nb = read()\nm = read()\nrun(b, m)\nrun(${CLAW})`)).toEqual([CLAW]);
  });

  it("stops at the most puzzles that a text may hold", () => {
    expect(() => read("for x in range(1000000):\n    solution([[1,1,5,7]], x, 1, 4, 7)")).toThrow("Too many puzzles");
  });
});
