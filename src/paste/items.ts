import { type Group, is, isGroup, isLoneNumber, memberAfter, type Node, touches } from "./brackets";
import type { Argument } from "./cases";
import {
  type AnswerLabel,
  digitsIn,
  phraseOf,
  readAnswerLabel,
  readParameterName,
  readPointName,
  accepts,
} from "./labels";
import type { Statement } from "./statements";
import { checkNoBlankCell, type Header, nameCells, readHeader, readQuotedHeader } from "./tables";
import { formatPlace, refusal } from "./place";
import type { Token } from "./tokens";
import { type Fault, hasShape, type List, notWorkedOut, PREFIX, readList, skipCopies, type Value } from "./values";
import type { Variables } from "./variables";

/** A list or a number that is written outside any call, with what the words round it say about it. */
export interface Item extends Argument {
  readonly node: Node;
  /** A "argument or answer" number is an argument where one is due, and then the answer. A "argument or nothing" one is never the answer. */
  readonly role: "argument" | "argument or answer" | "argument or nothing" | AnswerLabel;
  /** In a sentence, or under a name that means nothing here, so that it may well be no part of a puzzle. */
  readonly incidental?: "sentence" | "code";
  /** It lists one argument, or the answer, for each of several cases. */
  readonly isColumn?: boolean;
}

/** The items of one line, or of one pair of brackets. */
export interface Row {
  readonly items: readonly Item[];
  readonly statement: Statement;
  readonly isCode: boolean;
  /** The call or the loop that it stands in. */
  readonly wrapper?: Node;
}

/** A line, or the inside of a pair of brackets, that is being read. */
interface Segment {
  readonly nodes: readonly Node[];
  readonly isCode: boolean;
  readonly header?: Header;
  readonly inBrackets?: boolean;
  readonly wrapper?: Node;
  /** What stands between the node that is being read and the value before it. */
  preceding: Node[];
  /** Whether a bare number here goes on from that value, or from the line above. */
  follows?: boolean;
}

const LINK = /^(?:is|are|at|position|point|(?:좌표|위치|지점)[은는]?|[-=:]*>?|[→⇒])$/i;
const LIST_OPERATORS = ["+", "*", "+=", "*=", "if"];
const NUMBER_OPERATORS = [...LIST_OPERATORS, "-", "/", "//", "%", "**", "^", "<<"];
/** A program starts a count at nought, and a minimum at a stand-in for infinity. */
const STARTS_COUNT = /^(?:ans|answer|result|output)=(?:0|9{3,}|10{3,}|1e\d+|[\d_]{7,})$/i;
const MOST_PRECEDING = 12;
/** No case is followed by more bare numbers than this, so the rest of a longer run is passed over. */
const LONGEST_RUN = 32;

/** Finds the items of a text, row by row. */
export class RowFinder {
  private readonly rows: Row[] = [];
  private statement!: Statement;
  private header?: Header;
  /** The last item or call, while no other words have come since. */
  private previous?: Node;
  private numbersSinceList = LONGEST_RUN;

  constructor(
    private readonly variables: Variables,
    private readonly calls: ReadonlySet<Node>,
  ) {}

  findAll(statements: readonly Statement[]): Row[] {
    let heading: readonly Node[] | undefined;
    let isNumbered = false;
    for (const [index, { nodes }] of statements.entries()) {
      const [next, isNumber] = [statements[index + 1]?.nodes ?? [], isLoneNumber(nodes)];
      // A number above the first case shows that the cases are numbered. So does one that is set apart with a case.
      isNumbered ||= isNumber && this.rows.length === 0;
      const isNumbering =
        isNumber && (isNumbered || (!heading && nodes[0].lineBreaks > 1 && next[0]?.lineBreaks === 1));
      const words = isLoneNumber(next) && next[0].commented === nodes[0].commented ? headingIn(nodes) : undefined;
      if (!words && !(isNumbering && next.some(({ kind }) => kind === "group"))) this.read(statements[index], heading);
      heading = words;
    }
    return this.rows;
  }

  private read(statement: Statement, heading: readonly Node[] = []): void {
    const [{ nodes, assignments, block }, { previous, header }] = [statement, this];
    this.statement = statement;
    for (const { target, expression } of assignments) {
      this.readSegment({
        nodes: expression,
        preceding: [target, { ...target, kind: "symbol", text: "=" }],
        isCode: true,
      });
    }
    const isCode = block.parent !== undefined && !nodes[0].commented;
    if (assignments.length === 0) this.readSegment({ nodes, preceding: [...heading], isCode, header, follows: true });
    if (this.previous !== previous || nodes.every(({ kind }) => kind === "symbol")) return;
    this.previous = undefined;
    this.header = readHeader(nodes) ?? (header?.namesPuzzle ? header : undefined);
  }

  private readSegment(segment: Segment): void {
    const { nodes, isCode, header, inBrackets, wrapper } = segment;
    const items: Item[] = [];
    let checked = 0;
    const endRow = (): void => {
      if (items.length === 0) return;
      const row = header ? nameCells(items.splice(0), header, nodes) : items.splice(0);
      const bare = row.filter(({ role }) => role === "argument or answer");
      for (const { node } of bare) checkNoBlankCell(nodes, (checked = nodes.indexOf(node, checked)));
      this.rows.push({ items: row, statement: this.statement, isCode, wrapper });
    };
    for (const [index, node] of nodes.entries()) {
      if (inBrackets && node.lineBreaks > 0 && !is(segment.preceding.at(-1), ":", "=")) segment.preceding = [];
      const [isCall, rowCount] = [this.calls.has(node), this.rows.length];
      const found =
        node.kind !== "group" ? this.numberAt(index, segment) : isCall ? [] : this.listAt(index, node, segment);
      items.push(...found);
      if (found.length > 0 || isCall) {
        this.previous = node;
      } else if (node.kind === "group" && !node.isBlock && !isSubscript(nodes, index)) {
        if (node.nodes.some(({ kind }) => kind === "group")) endRow();
        this.readSegment(innerSegment(node, segment));
      }
      if (found.length > 0 || node.kind === "number" || this.rows.length > rowCount) {
        [segment.preceding, segment.follows] = [[], found.length > 0 || (node.kind === "group" && !node.callee)];
      } else if (segment.preceding.push(node) > MOST_PRECEDING) segment.preceding.shift();
    }
    endRow();
  }

  private listAt(index: number, node: Group, { nodes, preceding }: Segment): Item[] {
    const [label, role] = [labelIn(preceding, true), "argument" as const];
    const word = label?.text ?? "";
    const [x, comma, y, more] = node.nodes;
    // `item (4, 7)` and `item = [4, 7]` stand for `itemX 4, itemY 7`.
    if (x?.kind === "number" && is(comma, ",") && y?.kind === "number" && !more) {
      const [axes, change] = [readPointName(word), this.changeAfter(preceding, label)];
      if (axes)
        return axes.map((name, axis) => ({ value: change ?? [x, y][axis], name, node, role, incidental: "code" }));
    }
    const list = isSubscript(nodes, index) ? undefined : readList(node);
    if (!list) return [];

    this.numbersSinceList = 0;
    const [name, singular] = [readParameterName(word), word.replace(/(?:s|_?list|_?arr)\d*$/i, "")];
    const valueOf = (mayBeShared: boolean): Value =>
      operationOn(list, nodes, index) ?? this.changeAfter(preceding, label, mayBeShared) ?? list;
    if (list.kind === "list" && list.items.length > 0 && preceding.some((one) => is(one, "=", ":"))) {
      const column = [name, readParameterName(singular)].find(
        (one) => one && list.items.every((each) => accepts(one, each)),
      );
      if (column) return [{ value: valueOf(true), name: column, node, role, isColumn: true }];
      const isAnswers = list.shape === "numbers" && is(preceding.at(-1), "=") && readAnswerLabel(singular);
      if (isAnswers) return [{ value: valueOf(true), node, role: "stated", isColumn: true }];
    }
    if (list.kind === "list" && list.shape === "mixed") return checkNoGridOfLetters(list, node);

    const isWord = (one?: Node): boolean => one?.kind === "word" && one.cell === node.cell && !PREFIX.test(one.text);
    const [before, after] = [preceding.slice(-2), nodes.slice(index + 1, index + 3)].map(
      (two) => two.filter(isWord).length,
    );
    const inSentence = !is(node, "(") && (isWord(preceding.at(-1)) ? before + after > 1 : index === 0 && after > 1);
    const isNamed = name && (list.kind === "fault" || accepts(name, list));
    const isKeyed = !isNamed && label && (label.kind === "string" || preceding.some((one) => is(one, "=")));
    const incidental = isKeyed ? "code" : inSentence ? "sentence" : undefined;
    const value = valueOf(!hasShape(list, "rows of numbers"));
    return [{ value, name: isNamed ? name : undefined, node, role, incidental }];
  }

  private numberAt(index: number, segment: Segment): Item[] {
    const { nodes, preceding, header, follows } = segment;
    const [node, mark] = [nodes[index], preceding.at(-1)];
    // A number in quotes, or with a Korean ending, counts only where a label or a header says what it is.
    const isLabelled = is(mark, ":", "=") || mark?.text.endsWith("은") || (header && node.kind === "string");
    const digits = node.kind === "number" ? node.text : isLabelled && digitsIn(node);
    if (!digits) return [];
    const isBare = preceding.every((one) => is(one, ",", "/", ";", ":"));
    if (isBare && !(header && index < LONGEST_RUN) && ++this.numbersSinceList > LONGEST_RUN) return [];
    const value: Token = node.kind === "number" ? node : { ...node, kind: "number", text: digits };
    const [fault, label] = [operationOn(value, nodes, index), labelIn(preceding, false)];
    const name = label && readParameterName(label.text);
    const [role, isNamed] = ["argument" as const, name && accepts(name, value)];
    if (isNamed) return [{ value: fault ?? this.changeAfter(preceding, label) ?? value, name, node, role }];
    if (!isBare) {
      const answer = fault || !endsClause(nodes, index) ? undefined : this.answerLabel(value, segment, label);
      return answer ? [{ value, node, role: answer }] : [];
    }
    // A number that starts a sentence counts something else, as in "2 cases".
    const startsLine = index === 0 && (header || (follows && nodes[1]?.kind !== "word"));
    const isInOrder = follows && this.previous?.commented === node.commented && (index > 0 || startsLine);
    if (!isInOrder) return startsLine ? [{ value, node, role: "argument or nothing" }] : [];
    return [
      {
        value: fault ?? value,
        node,
        role: fault ? role : endsClause(nodes, index) ? "argument or answer" : "argument or nothing",
      },
    ];
  }

  private answerLabel(
    number: Token,
    { preceding, follows, inBrackets }: Segment,
    label?: Node,
  ): AnswerLabel | undefined {
    const isArrow =
      follows && this.previous && preceding.length === 1 && /^(?:[-=]+>|=+|[→⇒])$/.test(preceding[0].text);
    const kind = isArrow ? "stated" : readAnswerLabel(phraseOf(preceding));
    if (!kind || number.text.startsWith("-") || (is(preceding.at(-1), "return") && number.lineBreaks === 0))
      return undefined;
    if (label && is(preceding.at(-1), "=")) {
      if (STARTS_COUNT.test(`${label.text}=${number.text}`) || this.statement.block.kind === "branch") return undefined;
      // Beside calls, a variable that the code does anything with counts only through an assertion.
      if (this.variables.changeAfter(label, this.calls.size > 0 ? [] : ["harmless"])) return undefined;
    }
    // An "output" that stands under other words is whatever those words say that it is.
    return kind === "output" && !this.previous && !inBrackets ? undefined : kind;
  }

  private changeAfter(preceding: readonly Node[], label: Node | undefined, mayBeShared = true): Fault | undefined {
    if (!label || !preceding.some((one) => is(one, "="))) return undefined;
    return this.variables.changeAfter(label, mayBeShared ? ["harmless", "share"] : ["harmless"]);
  }
}

function innerSegment(group: Group, outer: Segment): Segment {
  const quoted = readQuotedHeader(group);
  const [nodes, header] = quoted ? [group.nodes.slice(1), quoted] : [group.nodes, outer.inBrackets && outer.header];
  const wraps = (group.callee !== "" && !readList(group)) || nodes.some((node) => is(node, "for", "if"));
  const [isCode, wrapper] = [outer.isCode || wraps, wraps ? group : outer.wrapper];
  return { nodes, preceding: [], isCode, header: header || undefined, follows: false, inBrackets: true, wrapper };
}

/** A line of words labels a lone number below it. The 1 of "Sample output 1" is left out. */
function headingIn(nodes: readonly Node[]): readonly Node[] | undefined {
  const isNumbered = nodes.at(-1)?.kind === "number" && /output|출력/i.test(nodes.at(-2)?.text ?? "");
  const words = isNumbered ? nodes.slice(0, -1) : nodes;
  const isValue = (node: Node): boolean => node.kind === "number" || (node.kind === "group" && node.nodes.length > 2);
  return words.length <= MOST_PRECEDING && !words.some(isValue) && /\p{L}/u.test(phraseOf(words)) ? words : undefined;
}

/** The word that names a value. Whatever stands between "=" and a list only makes it, as in `board = np.array(`. */
function labelIn(preceding: readonly Node[], isList: boolean): Node | undefined {
  const sign =
    isList && !readParameterName(preceding.at(-1)?.text ?? "")
      ? preceding.findLastIndex((one) => is(one, "=", ":", ","))
      : -1;
  const isName = ({ kind, text }: Node): boolean => kind !== "group" && !LINK.test(text);
  const label = (is(preceding[sign], "=", ":") ? preceding.slice(0, sign) : preceding).findLast(isName);
  return label?.kind === "word" || label?.kind === "string" ? label : undefined;
}

function isSubscript(nodes: readonly Node[], index: number): boolean {
  const [before, node] = [nodes[index - 1], nodes[index]];
  return isGroup(node, "[") && node.nodes.length < 2 && touches(before, node) && /^[a-z_]/i.test(before.text);
}

function endsClause(nodes: readonly Node[], index: number): boolean {
  const next = nodes[index + 1];
  if (!next || next.lineBreaks > 0 || next.cell > nodes[index].cell || next.kind === "number") return true;
  return is(next, ",", ";", ".", "!", "/", "but", "and", "got", "actual", "instead", "입니다");
}

/** The fault of an operator, a method or a slice that makes another value of the one that is written. */
function operationOn({ kind }: Value, nodes: readonly Node[], index: number): Fault | undefined {
  const end = skipCopies(nodes, index);
  const [before, next] = [nodes[index - 1], nodes[end + 1]];
  if (is(next, ...(kind === "number" ? NUMBER_OPERATORS : LIST_OPERATORS)) && nodes[end + 2]) return notWorkedOut(next);
  const isSlice = isGroup(next, "[") && touches(nodes[end], next) && !next.nodes.some((node) => is(node, ","));
  const code = isSlice ? next : index > 1 && is(before, ...LIST_OPERATORS) ? before : memberAfter(nodes, end);
  return code && kind === "list" ? notWorkedOut(code) : undefined;
}

/** Two such rows in a tuple, or of different lengths, are a storage and its requests. */
function checkNoGridOfLetters({ items: rows }: List, group: Node): [] {
  const isLetter = (item: Token | List): boolean => item.kind === "string" && item.text.length === 1;
  const widths = rows.map((row) => (row.kind === "list" && row.items.every(isLetter) ? row.items.length : 0));
  if (widths.includes(0) || (rows.length <= 2 && (group.text === "(" || widths[0] !== widths.at(-1)))) return [];
  const fault = `The list at ${formatPlace(group)} gives each letter a string.`;
  throw refusal("AMBIGUOUS", group, `${fault} Write a row as one, such as "ABC".`);
}
