import { readOnePasted, readPasted } from "../../src/puzzles/paste/read-pasted";
import { sourceOf } from "../../src/puzzles/source";

const BOARD = "[[0,1],[2,1]]";
const CLAW = `${BOARD}, [2,2]`;
const OTHER_CLAW = "[[3],[3]], [1]";
const WAREHOUSE = '["ABC","CBA"], ["A","BB"]';
const WALK = "[[1,1,5,7]], 1, 2, 4, 7";
const DECLARED = `board = ${BOARD}\nmoves = [2,2]`;
const CALL = "print(solution(board, moves))";
const FIVE = "0 0 0 0 0\n0 0 1 0 3\n0 2 5 0 1\n4 2 4 4 2\n3 5 1 3 1";
const FIVE_BOARD = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]]";

/** Each puzzle's source and, after an arrow, the answer that the text expects. */
function read(text: string): string[] {
  return readPasted(text).map(
    (pasted) => sourceOf(pasted.create()) + (pasted.expected === null ? "" : ` -> ${pasted.expected}`),
  );
}

// prettier-ignore
describe("pasted text", () => {
  it.each([
    ["jest", `test("case 1", () => {\n  expect(solution(${CLAW})).toBe(2);\n});`, `${CLAW} -> 2`],
    ["a negated matcher", `expect(solution(${CLAW})).not.toBe(3);`, CLAW],
    ["a negated assertion", `assertNotEquals(3, solution(${CLAW}));`, CLAW],
    ["unittest", `self.assertEqual(solution(${WALK}), 8, "it's wrong")`, `${WALK} -> 8`],
    ["the answer before ==", `assert 8 == solution(${WALK})`, `${WALK} -> 8`],
    ["a doctest", `>>> solution(${CLAW})\n2`, `${CLAW} -> 2`],
    ["Python tuples", "solution(((1,1,5,7),), 1, 2, 4, 7)", WALK],
    ["a tuple assignment", "rectangle = [[1,1,5,7]]\nitemX, itemY, characterX, characterY = 4, 7, 1, 2", WALK],
    ["keyword arguments", "solution(item_y=7, item_x=4, rectangle=[[1,1,5,7]], character_x=1, character_y=2)", WALK],
    ["NumPy", "moves = np.array([2, 2])\nboard = np.array([[0 1]\n [2 1]])", CLAW],
    ["variables of any name", "d = 7; c = 4; b = 2; a = 1\nr = [[1,1,5,7]]\nprint(solution(r, a, b, c, d))", WALK],
    ["TypeScript", `const moves: number[] = [2,2];\nconst board: number[][] = ${BOARD};\nconst expected: number = 2;`, `${CLAW} -> 2`],
    ["Java with sizes", "int[][] board = new int[2][2];\nboard = new int[][] {{0,1},{2,1}};\nint [] moves = {2,2};", CLAW],
    ["Java's empty array", "solution(new int[][]{{0,1},{2,1}}, new int[0])", `${BOARD}, []`],
    ["Java lists", "solution(List.of(List.of(0,1), List.of(2,1)), new ArrayList<>(Arrays.asList(2,2)))", CLAW],
    ["AssertJ", "assertThat(s.solution(new int[][]{new int[]{1,1,5,7}}, 1, 2, 4, 7)).isEqualTo(8);", `${WALK} -> 8`],
    ["what Java prints", "[ABC, CBA]\n[A, BB]", WAREHOUSE],
    ["gtest", "TEST(Claw, One) {\n  vector<vector<int>> b{{0,1},{2,1}};\n  EXPECT_EQ(2, solution(b, std::vector<int>{2,2}));\n}", `${CLAW} -> 2`],
    ["C++ main", '#include <vector>\nint main() {\n  cout << solution({"ABC","CBA"}, {"A","BB"}) << endl;\n  return 0;\n}', WAREHOUSE],
    ["Kotlin with one row", "solution(arrayOf(intArrayOf(1,1,5,7)), 1, 2, 4, 7) shouldBe 8", `${WALK} -> 8`],
    ["Kotlin's empty array", 'solution(arrayOf("AB"), emptyArray<String>())', '["AB"], []'],
    ["Swift", `let board: [[Int]] = ${BOARD}\nlet moves: [Int] = [2,2]\nXCTAssertEqual(solution(board, moves), 2)`, `${CLAW} -> 2`],
    ["Go", '{name: "a", want: 2, moves: []int{2, 2}, board: [][]int{{0, 1}, {2, 1}}},', `${CLAW} -> 2`],
    ["a Python solution above its test", `def solution(board, moves):\n    answer = 0\n    dx = [0, -1]\n    return answer\n\nprint(solution(${CLAW}))`, CLAW],
    ["a Java solution beside its test", "class S {\n  public int solution(int[][] b, int[] m)\n  {\n    int answer = 0;\n  }\n  void main(String[] a) {\n    solution(new int[][]{{0,1},{2,1}}, new int[]{2,2});\n  }\n}", CLAW],
    ["a fence under a title", `## Example #2 (level 3)\n\n\`\`\`json\n${CLAW}\n\`\`\``, CLAW],
    ["a title on the same line", `Example #2: ${CLAW} → 2`, `${CLAW} -> 2`],
    ["prose", `Why isn't it 3? The board is ${BOARD} and the moves are [2,2], so the answer should be 2.`, `${CLAW} -> 2`],
    ["an actual answer beside the expected one", `${CLAW}\nExpected output: 2\nYour output: 0`, `${CLAW} -> 2`],
    ["a comment after code", `solution(${CLAW}) /* [1] */ // 3`, CLAW],
    ["a block comment", `/*\n * ${BOARD}\n * [2,2]\n */`, CLAW],
    ["remarks inside a list", "[\n  // row 1\n  [0,1],\n  /* row 2 */ [2,1],\n], [2,2]", CLAW],
    ["full-width characters and odd spaces", "［［０，１］，\u00a0［2、1］］，\u3000［2，\u200b2］", CLAW],
    ["a spreadsheet's CSV", 'storage,requests,result\r"[""ABC"",""CBA""]","[""A"",""BB""]",2', `${WAREHOUSE} -> 2`],
    ["columns in another order", "result itemX itemY characterX characterY rectangle\n8 4 7 1 2 [[1,1,5,7]]", `${WALK} -> 8`],
    ["a terminal's colours", `\x1b[1;31m${CLAW}\x1b[0m`, CLAW],
    ["an object with other keys", `{"id": 7, "title": "one", "itemY": 7, "itemX": 4, "rectangle": [[1,1,5,7]], "cx": 1, "cy": 2}`, WALK],
    ["a remark that counts something else", `${CLAW}\nIt fails tests 3, 4`, CLAW],
    ["a commented-out coordinate", "r = [[1,1,5,7]]\ncx = 1\ncy = 2\n# itemX = 5\nitemX = 4\nitemY = 7\nprint(solution(r, cx, cy, itemX, itemY))", WALK],
    ["commented-out lists round the live ones", `# board = [[3],[3]]\n${DECLARED}\n# moves = [1]\n${CALL}`, CLAW],
    ["a reassigned variable", `moves = [1]\n${DECLARED}\n${CALL}`, CLAW],
    ["conversions of lists", `solution(np.array(${BOARD}), listOf(2,2).toIntArray())`, CLAW],
    ["conversions of variables", `m = [2,2]\nb = ${BOARD}\nb = np.array(b)\nsolution(b[:], m.toIntArray())`, CLAW],
    ["code that only looks at a list", `${DECLARED}\nprint(len(moves), moves[-1])\n# moves.append(1)\n${CALL}`, CLAW],
    ["a change after the call", `${DECLARED}\n${CALL}\nmoves.clear()`, CLAW],
    ["lists that the call never uses", `dx = [0,1,0,-1]\ndy = [1,0,-1,0]\nprint(solution(${WALK}))`, WALK],
    ["a table with a blank result", "| rectangle | cx | itemX | cy | itemY | result |\n| [[1,1,5,7]] | 1 | 4 | 2 | 7 | |", WALK],
    ["a table with an unknown result", "rectangle cx itemX cy itemY result\n[[1,1,5,7]] 1 4 2 7 ?", WALK],
    ["a table with notes", "| rectangle | itemX | itemY | cx | cy | result | note |\n| [[1,1,5,7]] | 4 | 7 | 1 | 2 | 8 | ok |", `${WALK} -> 8`],
    ["a table with another answer", `| board | moves | mine | result |\n| ${BOARD} | [2,2] | 0 | |`, CLAW],
    ["a CSV with every cell in quotes", '"rectangle","cx","cy","itemX","itemY","result"\n"[[1,1,5,7]]","1","2","4","7","8"', `${WALK} -> 8`],
    ["a named answer in quotes", `{"id": "7", "board": ${BOARD}, "moves": [2,2], "result": "2"}`, `${CLAW} -> 2`],
    ["a number in quotes that nothing names", `check(${CLAW}, "1")`, CLAW],
    ["a CSV with a blank cell", `board,moves,mine,result\n${BOARD},[2,2],,2`, `${CLAW} -> 2`],
    ["a CSV with a blank answer first", "rectangle,result,cx,cy,itemX,itemY\n[[1,1,5,7]],,1,2,4,7", WALK],
    ["tabs that line up with a header", "rectangle\tcharacterX\tcharacterY\titemX\titemY\n[[1,1,5,7]]\t1\t\t2\t\t4\t7", WALK],
    ["a table with both answers", `board\tmoves\tmy result\treturn\n${BOARD}\t[2,2]\t0\t2`, `${CLAW} -> 2`],
    ["pytest's named cases", '@pytest.mark.parametrize("rectangle,itemX,itemY,cx,cy,expected", [\n  ([[1,1,5,7]],\n   4, 7, 1, 2, 8),\n])', `${WALK} -> 8`],
    ["an answer that is yet to be worked out", `int answer = -1; answer = solution(${CLAW});`, CLAW],
    ["a count that starts at nought", `let ans = 0;\n${DECLARED}`, CLAW],
    ["an expected nought", `${DECLARED}\nexpected = 0`, `${CLAW} -> 0`],
    ["a result that the writer got", `${CLAW}\nI get result 0, why?`, CLAW],
    ["the same in Korean", `${CLAW}\n내 결과: 0`, CLAW],
    ...["틀린 답: 0", "Incorrect output: 0", "기존 코드 결과: 0", "Code Output: 0", "My output\n0", "실행 결과\n0", "좋아요\n3"].map(
      (remark) => [`the remark ${JSON.stringify(remark)}`, `${CLAW}\n${remark}`, CLAW],
    ),
    ...["Return: 2", "return\n2", "Output\n2", "결과값: 2", "출력: 2", "정답: 2개", "정답은 2입니다", "정답은 2\n제코드 결과: 0", "출력: 0\n정답: 2", "Output: 0\nExpected: 2", "The correct answer is 2"].map(
      (answer) => [`the answer ${JSON.stringify(answer)}`, `${CLAW}\n${answer}`, `${CLAW} -> 2`],
    ),
    ...["assert len(board[0]) == 5", "assert 0 == len(stack)", "assertEquals(2, board.length)", "expect(s.pop()).toBe(0)", "if (s.pop() === 0) stop()"].map(
      (check) => [`another comparison, ${check}`, `${DECLARED}\n${CALL}\n${check}`, CLAW],
    ),
    ...["assert actual == 2", "assert 2 == actual", "e = 2\nassert actual == e", "expect(actual).toBe(2)"].map(
      (check) => [`a kept result, ${JSON.stringify(check)}`, `actual = solution(${CLAW})\n${check}`, `${CLAW} -> 2`],
    ),
    ["a result with a type", `val got: Int = solution(${CLAW})\nassertEquals(2, got)`, `${CLAW} -> 2`],
    ["a function of another name", `if len(stack) == 0: pass\nassert crane(${CLAW}) == 2`, `${CLAW} -> 2`],
    ["a test with a timeout", `test("a", () => {\n  expect(solution(${CLAW})).toBe(2);\n}, 1000);`, `${CLAW} -> 2`],
    ["a Python helper", `def bfs(n, m):\n    seen = [[0] * m for _ in range(n)]\n    return len(seen) == 0\nprint(solution(${WALK}))`, WALK],
    ["a Java helper", "class S {\n  static void bfs(int x, int y) {\n    q.add(new int[]{x, y, 0});\n  }\n  public static void main(String[] a) {\n    solution(new int[][]{{0,1},{2,1}}, new int[]{2,2});\n  }\n}", CLAW],
    ["a function that gives the lists", `def example():\n    return ${CLAW}`, CLAW],
    ["slashes", `${BOARD} / [2,2] / 2`, `${CLAW} -> 2`],
    ["points", "[[1,1,5,7]]\nitem (4, 7)\ncharacter (1, 2)", WALK],
    ["points in Korean", "[[1,1,5,7]]\n아이템: (4, 7), 캐릭터: (1, 2)", WALK],
    ["points that are assigned", "rectangle = [[1,1,5,7]]\nitem = [4, 7]\ncharacter = (1, 2)", WALK],
    ["a point that the call never uses", `start = (0, 0)\nprint(solution(${WALK}))`, WALK],
    ["Python's CSV", `storage,requests,result\n"['ABC', 'CBA']","['A', 'BB']",2`, `${WAREHOUSE} -> 2`],
    ["a CSV with spaces and no script", 'board,moves,result\n"[ [0,1],[2,1] ]","[]",0', `${BOARD}, [] -> 0`],
    ["a judge's output with what was printed", `테스트 1\n입력값 〉\t${CLAW}\n기댓값 〉\t2\n실행 결과 〉\t테스트를 통과하였습니다.\n출력 〉\t[[0, 0], [2, 0]]\n\n[1, 1]\n1 (`, `${CLAW} -> 2`],
    ["plain rows and the writer's own answer", `${FIVE}\n1 5 3\n오답\n4`, `${FIVE_BOARD}, [1,5,3]`],
    ["plain rows under Korean headings", `예제 입력\n${FIVE}\n1 5 3\n예제 출력\n4`, `${FIVE_BOARD}, [1,5,3] -> 4`],
    ["a board alone", `board = ${BOARD};`, `${BOARD}, []`],
    ["a board that looks like rectangles", "[[1,1,4,4]], [1,1,4,4]", "[[1,1,4,4]], [1,1,4,4]"],
    ["plain rows alone", FIVE, `${FIVE_BOARD}, []`],
    ["plain rows, moves and an answer", `Example 1\n${FIVE}\n1 5 3\n4`, `${FIVE_BOARD}, [1,5,3] -> 4`],
    ["plain rows in a fence that names a language", `\`\`\`csv\n${FIVE}\n\`\`\``, `${FIVE_BOARD}, []`],
    ["plain rows with labels", "board:\n0,1\n2,1\nmoves: 2,2\nexpected: 2", `${CLAW} -> 2`],
    ["plain rectangles with a count", "1\n1 1 5 7\n1 2 4 7\n8", `${WALK} -> 8`],
    ["plain rectangles without one", "1 1 5 7\n1 2 4 7", WALK],
    ["plain letters with counts", "2 3\nABC\nCBA\n2\nA\nBB", WAREHOUSE],
    ["plain letters that spell words", "3 4\nCASE\nTEST\nMOVE\nE", '["CASE","TEST","MOVE"], ["E"]'],
    ["plain letters in lower case", "abc\ncba\na bb", WAREHOUSE],
    ["plain letters with empty places", ".B.\nC..\n\nB", '[".B.","C.."], ["B"]'],
  ])("is read from %s", (_, text, puzzle) => {
    expect(read(text)).toEqual([puzzle]);
  });

  it.each([
    ["asserts", `print(solution(${CLAW}))\nassertEquals(0, solution(${OTHER_CLAW}))`],
    ["a turned comparison", `print(solution(${CLAW}))\nassert 0 == solution(${OTHER_CLAW})`],
    ["objects", `[{"moves": [2,2], "board": ${BOARD}}, {"expected": 0, "moves": [1], "board": [[3],[3]]}]`],
    ["tuples", `cases = [\n  (${CLAW}),\n  # (${OTHER_CLAW}, 0),\n]`],
    ["a numbered table", `| 1 | ${CLAW} |\n| 2 | ${OTHER_CLAW} | 0 |`],
    ["a numbered list", `1) ${CLAW}\n2. ${OTHER_CLAW} => 0`],
    ["numbered titles", `# 1\n${CLAW}\n# 2\n${OTHER_CLAW}\n0`],
    ["variables declared first", `b1 = ${BOARD}\nb2 = [[3],[3]]\nm1 = [2,2]\nm2 = [1]\ne = 0\nsolution(b1, m1)\nassert solution(b2, m2) == e`],
    ["the judge", `테스트 1\n입력값 〉 ${CLAW}\n테스트 2 〉 실패 (0.02ms, 10.2MB)\n입력값 〉 ${OTHER_CLAW}\n기댓값 〉 0\n실행 결과 〉 실행한 결괏값 6이 기댓값 0과 다릅니다.\n출력 〉 7\n테스트 결과 (~˘▾˘)~\n2개 중 1개 성공`],
  ])("keeps each answer with its own puzzle in %s", (_, text) => {
    expect(read(text)).toEqual([CLAW, `${OTHER_CLAW} -> 0`]);
  });

  it.each([
    ["a bracket left open", `\n${BOARD}, [2,2`, '"[" at line 2, column 16 is unmatched'],
    ["brackets that differ", "[[0,1),[2,1]]", '")" at line 1, column 6 does not match "[" at line 1, column 2'],
    ["a fraction", `${BOARD}, [1.5]`, '"1.5" at line 1, column 17'],
    ["an exponent", `${BOARD}, [1e0]`, '"1e0" at line 1, column 17'],
    ["a huge number", "[[2147483648]], []", '"2147483648" at line 1, column 3'],
    ["a fraction as the answer", `${CLAW}, 2.5`, '"2.5" at line 1, column 23'],
    ["a Unicode minus", "[[−1]], []", "is -1"],
    ["a lost comma", `${BOARD}, [2,2 1]`, "comma missing"],
    ["a doubled comma", `${BOARD}, [2,,1]`, 'broken by "," at line 1, column 19'],
    ["a shortened list", `${BOARD}, [2, ...]`, 'broken by "..."'],
    ["a shortened board", "[[0,1], ..., [2,1]], [2]", "no place in a puzzle for the list at line 1, column 2"],
    ["a variable in a list", `${BOARD}, [2, x]`, 'broken by "x"'],
    ["a lost quote", '["ABC, "CBA"], ["A"]', "line 1"],
    ["arithmetic", `${BOARD}, [2] * 3`, '"*" at line 1, column 20'],
    ["a power", "solution([[1,1,5,7]], 1, 1, 5, 2 ** 2)", '"**" at line 1, column 34'],
    ["a filled array", `solution(${BOARD}, Array(2).fill(1))`, '"Array" at line 1'],
    ["an array of a given length", `solution(${BOARD}, IntArray(2) { 1 })`, '"IntArray" at line 1'],
    ["a slice", `solution(${CLAW}[:1])`, '"[" at line 1, column 30'],
    ["a reversing slice", `solution(${CLAW}[::-1])`, "line 1, column 3"],
    ["a function of a list", `solution(${BOARD}, sorted([2,1]))`, '"sorted" at line 1'],
    ["a method of a list", `solution(${BOARD}, listOf(2,2).map { it - 1 })`, '"map" at line 1'],
    ["a method on the next line", `${DECLARED}\n  .reverse()`, '"reverse" at line 3'],
    ["a transposed board", `solution(np.array(${BOARD}).T, [2,2])`, '"T" at line 1'],
    ["a function of a variable", `${DECLARED}\nsolution(board, sorted(moves))`, '"moves" at line 3'],
    ...["moves.append(1)", "moves *= 3", "moves[0] = 1", "moves[-1] = 1", "moves = moves[:1]", "shuffle(moves)"].map(
      (change) => [change, `${DECLARED}\n${change}\n${CALL}`, 'may change "moves"'],
    ),
    ["a blank coordinate", "| rectangle | cx | cy | itemX | itemY | result |\n| [[1,1,5,7]] | 1 | | 4 | 7 | 8 |", "lacks characterY"],
    ["a blank coordinate in a CSV", "rectangle,cx,cy,itemX,itemY,result\n[[1,1,5,7]],1,,4,7,8", "lacks characterY"],
    ["a blank last coordinate in a CSV", "rectangle,result,cx,cy,itemX,itemY\n[[1,1,5,7]],1,1,2,4,", "lacks itemY"],
    ...[",", "\t", "|"].map((separator) => [
      `a blank cell with no header, between two ${JSON.stringify(separator)}`,
      ["[[1,1,5,7]]", 1, "", 4, 5, 7].join(separator),
      "blank before line 1, column 16",
    ]),
    ["a blank cell among plain moves", `${FIVE}\n1,,3`, "blank before line 6, column 4"],
    ["a title in capitals as wide as the rows", "INPUT\nAZWQY\nCAABX\n\nA BB", "Line 1 could be a title or a row"],
    ["a number that could be in two columns", `board moves mine result\n${BOARD} [2,2] 0`, "does not fit the header on line 1"],
    ["a title as wide as the rows", "Grid\nABCD\nABCD\n\nA B", "Line 1 could be a title or a row"],
    ["a commented-out row", "[\n[0,1],\n// [3,3],\n[2,1]], [2]", "Line 3 is commented out"],
    ["two answers", `${CLAW}\nexpected: 2\nanswer: 4`, "could be the expected answer"],
    ["a number too many", `${WALK}, 8, 9`, '"9" at line 1, column 29'],
    ["an answer in place of a coordinate", "solution([[1,1,5,7]], 1, 2, 4) == 7", "lacks itemY"],
    ["rectangles alone", "[[1,1,5,7]]", "four coordinates"],
    ["a script that is not a list", '["ABC","CBA"]\nA BB', "lacks requests"],
    ["a script in quotes", `{"moves": "2,2", "board": ${BOARD}}`, "lacks moves"],
    ["a last plain row that could be the moves", `${FIVE}\n1 2 3 4 5`, "lines 1 to 6"],
    ["a wrong count of moves", `5\n${FIVE}\n4\n1 2 3`, "lines 2 to 6"],
    ["a slip in a plain row", `O 0 0 0 0\n${FIVE}`, '"O" at line 1, column 1'],
    ["a first plain row that could be the size", "1 2\n2 1\n1 2 1", "lines 1 to 2"],
    ["a string for each letter", '[["A"],["B"],["A"]], ["A"]', "Write a row as one"],
    ["a string for each letter, in two rows", '[["A","B"],["B","A"]]', "Write a row as one"],
    ["boards first and scripts after", `board1 = ${BOARD}\nboard2 = [[3],[3]]\nmoves1 = [2,2]\nmoves2 = [1]`, "arguments together"],
    ["a size the wrong way round", "3 2\nABC\nCBA\nA BB", "Line 1 gives 3 rows of 2"],
    ["a subtraction", `${WALK} - 1`, '"-" at line 1, column 25'],
    ["a comment left open", `${CLAW} /* one`, "line 1, column 22 is never closed"],
    ["plain coordinates out of order", "1 1 5 7\nitemX 4\nitemY 7\ncharacterX 1\ncharacterY 2", "no one clear puzzle"],
    ["nothing", "", "no puzzle"],
    ["a word", "hello", "no puzzle"],
  ])("is refused for %s", (_, text, message) => {
    expect(() => readOnePasted(text)).toThrow(message);
  });
});
