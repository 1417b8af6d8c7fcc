// Writes small programs as learners do. In a template, a word after @ stands for a random choice among the templates
// of that name, and a block's lines take the indentation of the line that it starts on.
import fc from "fast-check";

export type Templates = Record<string, string[]>;

// prettier-ignore
export const COMMON: Templates = {
  digit: ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
  index: ["0", "1"],
  number: ["x", "y"],
  list: ["moves", "other"],
  name: ["x", "y", "moves", "other", "board", "rects"],
  items: ["[@digit, @digit]", "[@digit,@digit,@digit]", "[\n    @digit,\n    @digit,\n]"],
  rows: ["[@items, @items]", "[[@digit,@digit],\n    [@digit,@digit]]"],
  rectangles: ["[[1, 1, @digit, @digit], [2, 2, @digit, @digit]]"],
  place: ["@number", "@number", "@list[@index]", "board[@index][@index]"],
  call: ["solution(@grid, @script)", "solution(@grid, @script)", "solution(rects, @operand, @operand, @digit, @operand)"],
  grid: ["board", "board", "board", "@rows", "@gridCopy"],
  script: ["@list", "@list", "@list", "@list", "@items", "@listCopy", "@listValue"],
  operand: ["@number", "@number", "@number", "@digit", "@digit", "@list[@index]", "@numberValue"],
  step: ["@look", "@look", "@look", "@assignment", "@assignment", "@change", "@block", "@use", "@remark"],
  steps: ["@step", "@step", "@step\n@step"],
  program: ["@top\n@tail", "@top\n@steps\n@tail", "@top\n@steps\n@tail", "@above\n@top\n@steps\n@tail"],
  tail: ["@use", "@use", "@use\n@steps", "@use\n@steps\n@use"],
};

// prettier-ignore
export const JAVASCRIPT: Templates = {
  ...COMMON,
  end: [";", ";", ""],
  top: ["let board = @rows@end\nlet moves = @items@end\nvar other = @items@end\nlet rects = @rectangles;\nlet x = @digit, y = @digit@end"],
  above: [
    "function tweak() {\n  @change\n}", "const tweak = () => {\n  @change\n};", "const tweak = n => {\n  @change\n};",
    "const tweak = function () { @change };", "const tweak = () => @list.push(@digit);", "const tweak = async n => @list.pop();",
    "function tweak(moves) {\n  moves = @items;\n}", "const tweak = () => { let x = @digit; x++; };",
    "const helpers = { grow() { @list.push(@digit); } };\nconst tweak = helpers.grow;",
  ],
  gridCopy: ["[...board]", "structuredClone(board)", "board.map((row) => [...row])", "board.slice(1)"],
  listCopy: ["[...@list]", "@list.slice()", "Array.from(@list)"],
  listValue: [
    "@items", "@list", "@listCopy", "@list.slice(1)", "[...@list, @digit]", "@items.reverse()", "@list.concat(@items)",
    "[@number, @digit]", "[@digit + 1, @digit]", "[@digit, @digit\n  - 1]", "x > 4 ? @items : @items", "Array(2).fill(@digit)",
    "board[@index]", "@items\n  .map((m) => m + 1)", "@items\n  && @items",
  ],
  operator: ["+", "-", "*", "**", "%", "|", "&", "^", "<<", ">>", "||", "&&", "??"],
  numberValue: [
    "@digit", "@number", "@list[@index]", "@list.length", "-@digit", "(@digit)", "@digit @operator @digit", "@digit@operator@digit",
    "@digit\n  @operator @digit", "@digit\n@operator @number", "@digit @operator\n  @digit", "@digit\n  -@digit", "@digit // @digit\n  @operator 1",
    "@number\n  > 4 ? 1 : 2", "Math.max(@number, @digit)", "@number++", "@digit /* @digit */", "~@digit",
  ],
  assignment: [
    "@number = @digit@end", "@list = @items@end", "board = @rows@end", "@number = @numberValue@end", "@list = @listValue@end",
    "board = @gridCopy;", "x = y = @digit;", "x = @digit, y = @digit;", "@number = @digit; // was @digit",
  ],
  write: ["@place++", "@place--", "++@place", "--@place", "@place @operator= @digit", "@place@operator=@digit", "@place = @digit", "@list.length--", "@list.length = 1", "@list.pop()", "@list.push(@digit)"],
  change: [
    "@write@end", "@write@end", "console.log(@write);", 'console.log("now", @write);', 'console.log("now " + (@write));', "console.log(`now ${@write}`);",
    "if (@write === 3) console.log(1);", "if (3 === (@write)) console.log(1);", "@list.reverse()@end", "board.reverse();", "board[0].sort();",
    "var alias = @list;\nalias.push(@digit);", "var row = board[0];\nrow[0] = @digit;", "var push = @list.push.bind(@list);\npush(@digit);",
    "for (const row of board) row.push(@digit);", "board.forEach((row) => row.reverse());", "@list.forEach((m, i, all) => { all[i] = 1; });",
    "[x, y] = [y, x];", "[@list[0], @list[1]] = @items;", "({ x } = { x: @digit });", "Object.assign(@list, @items);", "var box = { moves };\nbox.moves.pop();",
    "var copy = [...board];\ncopy[0][0] = @digit;", "if (typeof tweak !== 'undefined') tweak();", "for (x of @items) {}", "for (x = 0; x < 3; x++) {}",
  ],
  look: [
    "console.log(@name)@end", "console.log(@place);", 'console.log("now: " + @name);', "console.log(JSON.stringify(@name));", "console.log(@list.length);",
    'console.log(@list.join(", "));', "var same = @number === @digit;", "var copy = @listCopy;", "var first = @list[0];", "for (const m of @list) console.log(m);",
    "for (let i = 0; i < @list.length; ++i) console.log(@list[i]);", 'var clean = "a(b".replace(/[(]/g, "");', 'var parts = "a]b".split(/\\]|"/);',
    "console.log(`#${1}) [`);", 'console.log("x = @digit (");', "var dx = @items;", "tweak();",
  ],
  remark: ["// @write", "/* x = @digit; */", "/*\nmoves = @items;\n*/", "", "// the board and its moves", "var note = `\nx = @digit\n`;"],
  block: [
    "if (@condition) {\n  @steps\n}", "if (@condition) {\n  @steps\n} else {\n  @steps\n}", "if (@condition) @assignment", "if (@condition)\n  @assignment",
    "if (@condition) console.log(1);\nelse\n  @assignment", "for (let i = 0; i < 2; i++) {\n  @steps\n}", "for (let i = 0; i < 2; i++) {\n  @use\n  @steps\n}",
    "try {\n  @steps\n} catch (e) {}", "{\n  let moves = @items;\n  @steps\n}", "function main() {\n  @steps\n}\nmain();", "function unused() {\n  @assignment\n}",
    "function own() {\n  const moves = @items;\n  @use\n}\nown();", ";[1, 2].forEach(() => {\n  @steps\n});", ";(function () {\n  @steps\n})();",
    "switch (@digit) {\n  case 1:\n    @assignment\n    break;\n  default:\n    @assignment\n}", "do {\n  @steps\n} while (false);",
    "var run = () => @call;\n@steps\nrun();", "function later() {\n  @use\n}\n@steps\nlater();",
  ],
  condition: ["true", "false", "Date.now() < 0"],
  use: ["console.log(@call)@end", "@call;", "var got = @call;", "console.log(@call === 4);", "console.log(@call); // 4", "console.log(`got ${@call}`);"],
};

// prettier-ignore
export const PYTHON: Templates = {
  ...COMMON,
  top: ["board = @rows\nmoves = @items\nother = @items\nrects = @rectangles\n@pair"],
  pair: ["x, y = @digit, @digit", "x = @digit\ny = @digit", "x = @digit; y = @digit"],
  above: [
    "def tweak():\n    global x, y, moves, other\n    @change", "def tweak():\n    @list.append(@digit)", "tweak = lambda: @list.pop()",
    "def tweak():\n    moves = @items\n    moves.pop()", "def tweak(x=1):\n    x += 1", "import sys",
  ],
  gridCopy: ["board[:]", "copy.deepcopy(board)", "[row[:] for row in board]", "board[::-1]"],
  listCopy: ["@list[:]", "@list.copy()", "list(@list)"],
  listValue: [
    "@items", "@list", "@listCopy", "@list[1:]", "@list + @items", "@items * 2", "sorted(@list)", "[@number, @digit]", "[@digit // 2, @digit]",
    "[@digit, @digit\n    - 1]", "@items if x > 4 else @items", "[m + 1 for m in @list]", "board[@index]", "@items \\\n    * 2", "(@items\n    + @items)",
    "@items \\\n    if x > 4 else @items", "@items and @items", "[*@list, @digit]", "list(range(1, @digit))",
  ],
  operator: ["+", "-", "*", "**", "%", "//", "//", "|", "&", "^", "<<", ">>"],
  numberValue: [
    "@digit", "@number", "@list[@index]", "@list[-1]", "len(@list)", "-@digit", "(@digit)", "@digit @operator @digit", "@digit@operator@digit", "@digit @operator @number",
    "@digit // @number if @number else 1", "@digit // @number or 1", "(@digit) // 2", "@list[0] // 2", "@digit // len(@list)", "@digit \\\n    @operator @digit",
    "(@digit\n    @operator @digit)", "@digit if x > 4 else @digit", "max(@number, @digit)", "@digit // -2",
  ],
  assignment: [
    "@number = @digit", "@list = @items", "board = @rows", "@number = @numberValue", "@list = @listValue", "board = @gridCopy", "x = y = @digit",
    "x, y = y, x", "x, y = @items", "@number: int = @digit", "@number = @digit  # was @digit", "@number = @numberValue  # half of it",
  ],
  write: ["@list.pop()", "@list.append(@digit)", "@list.reverse()", "board[0].sort()", "board.reverse()", "(x := @digit)"],
  change: [
    "@write", "@place @operator= @digit", "@place@operator=@digit", "@place = @digit", "@list += @items", "@list *= 2", "@list[:] = @items", "del @list[0]", "print(@write)",
    'print("now", @write)', 'print(f"now {@write}")', 'print(f"now {str(@write)}")', "same = @write == 3", "alias = @list\nalias.append(@digit)", "row = board[0]\nrow[0] = @digit",
    "add = @list.append\nadd(@digit)", "for row in board:\n    row.append(@digit)", "[row.reverse() for row in board]", "for x in @items: pass",
    "@list[0], @list[1] = @list[1], @list[0]", "heapq.heapify(@list)", "first, second = board\nfirst.pop()", "for row, m in zip(board, moves):\n    row[0] = m",
    "shallow = board.copy()\nshallow[0][0] = @digit", "if 'tweak' in dir(): tweak()",
  ],
  look: [
    "print(@name)", "print(@place)", 'print("now:", @name)', "print(len(@list))", "print(*@list)", 'print(f"{@name}")', "print(@list.count(1))", "same = @number == @digit",
    "spare = @listCopy", 'title = f"case {x}"', "first = @list[0]", "for m in @list:\n    print(m)", "for i in range(len(@list)):\n    print(@list[i])", 'print("x = @digit (")', "dx = @items", "tweak()",
  ],
  remark: ["pass  # @write", "# x = @digit\npass", '"""\nmoves = @items\n"""', "\npass", "#if it fails, look here\npass"],
  block: [
    "if @condition:\n    @steps", "if @condition:\n    @steps\nelse:\n    @steps", "if @condition: @assignment", "if @condition: print(1); @assignment",
    "for i in range(2):\n    @steps", "for i in range(2):\n    @use\n    @steps", "try:\n    @steps\nexcept ValueError:\n    @steps", "while True:\n    @steps\n    break",
    "def main():\n    @steps\nmain()", "def unused():\n    @assignment", "def own():\n    moves = @items\n    @use\nown()", 'if __name__ == "__main__":\n    @steps',
    "class Data:\n    moves = @items", "run = lambda: @call\n@steps\nrun()", "def later():\n    @use\n@steps\nlater()",
  ],
  condition: ["True", "False", "len(str(1)) > 1"],
  use: ["print(@call)", "@call", "got = @call", "assert @call == 4", "print(@call)  # 4", "print(solution(moves=@script, board=@grid))", 'print(f"got {solution(board, @list)}")'],
};

/** No more choices are drawn than this. Past them, each template is the first of its name, which ends the nesting. */
const CHOICES = 150;

export function programsIn(templates: Templates): fc.Arbitrary<string> {
  return fc.noBias(fc.array(fc.nat(), { minLength: CHOICES, maxLength: CHOICES })).map((drawn) => {
    let used = 0;
    const fill = (template: string): string =>
      template.replace(/@([a-zA-Z]+)/g, (_, name: string, offset: number) => {
        const indent = /^ */.exec(template.slice(template.lastIndexOf("\n", offset) + 1))![0];
        const choices = templates[name];
        return fill(choices[(drawn[used++] ?? 0) % choices.length]).replaceAll("\n", `\n${indent}`);
      });
    return fill("@program");
  });
}
