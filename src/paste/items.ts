import {
  type Group,
  holdsGroup,
  is,
  isComma,
  isGroup,
  isLoneNumber,
  memberAfter,
  type Node,
  touches,
} from "./brackets";
import type { Calls } from "./calls";
import type { Argument } from "./cases";
import {
  accepts,
  type AnswerLabel,
  digitsIn,
  phraseOf,
  readAnswerLabel,
  readParameterName,
  readPointName,
} from "./labels";
import { formatPlace, refusal } from "./place";
import type { Statement } from "./statements";
import { checkNoBlankCell, type Header, nameCells, readHeader, readQuotedHeader } from "./tables";
import type { Token } from "./tokens";
import { type Fault, hasShape, type List, notWorkedOut, PREFIX, readList, skipCopies, type Value } from "./values";
import type { Variables } from "./variables";

/** A list or a number that is written outside any call, with what the words around it say about it. */
export interface Item extends Argument {
  readonly node: Node;
  /** A number with no label is an argument where one is still due. Its role says what it is otherwise. */
  readonly role: "argument" | "argument or answer" | "argument or nothing" | AnswerLabel;
  /** An item may be no part of a puzzle if it stands in a sentence, or in code under a name that means nothing here. */
  readonly incidental?: "sentence" | "code";
  /** Whether it lists one argument, or the answer, for each of several cases. */
  readonly isColumn?: boolean;
}

/** The items of one line, or of one pair of brackets. */
export interface Row extends Segment {
  readonly items: readonly Item[];
}

/** A line, or the inside of a pair of brackets, that is being read. */
export interface Segment {
  readonly statement: Statement;
  readonly nodes: readonly Node[];
  readonly isCode: boolean;
  /** This is the call or the comprehension that it stands in. */
  readonly wrapper?: Node;
  readonly header?: Header;
  readonly inBrackets?: boolean;
  /** These stand between the last value and the node that is being read, and may label it. */
  preceding: Node[];
  /** Whether a number with no label would go on from that value, or from the line above. */
  followsValue?: boolean;
}

/** These may stand between a name and its value, as in "the item is at (4, 7)". */
const LINKING_WORD = /^(?:is|are|at|position|point|(?:좌표|위치|지점)[은는]?|[-=:]*>?|[→⇒])$/i;
const ARROW = /^(?:[-=]+>|=+|[→⇒])$/;
const PLURAL_ENDING = /(?:s|_?list|_?arr)\d*$/i;
const LIST_OPERATORS = ["+", "*", "+=", "*=", "if"];
const NUMBER_OPERATORS = [...LIST_OPERATORS, "-", "/", "//", "%", "**", "^", "<<"];
/** A program starts a count at nought, and a minimum at a stand-in for infinity. */
const STARTS_COUNT = /^(?:ans|answer|result|output)=(?:0|-1|9{3,}|10{3,}|1e\d+|[\d_]{7,})$/i;
const MOST_PRECEDING = 12;
/** No case is followed by more unlabelled numbers than this, so the rest of a longer run is passed over. */
const LONGEST_RUN = 32;

/** Finds the items of a text, row by row. */
export class RowFinder {
  readonly segments: Segment[] = [];
  private readonly rows: Row[] = [];
  private header?: Header;
  /** This is the last item or call, until a line of other words comes. */
  private previous?: Node;
  private numbersSinceList = LONGEST_RUN;

  constructor(
    private readonly variables: Variables,
    private readonly calls: Calls,
  ) {}

  findAll(statements: readonly Statement[]): Row[] {
    let heading: readonly Node[] | undefined;
    let casesAreNumbered = false;
    statements.forEach((statement, index) => {
      const { nodes } = statement;
      const next = statements[index + 1]?.nodes ?? [];
      // A number above the first case shows that the cases are numbered. So does one that is set apart with a case.
      casesAreNumbered ||= isLoneNumber(nodes) && this.rows.length === 0;
      const startsParagraph = !heading && nodes[0].lineBreaks > 1 && next[0]?.lineBreaks === 1;
      const isCaseNumber = isLoneNumber(nodes) && (casesAreNumbered || startsParagraph) && holdsGroup(next);
      const isAboveNumber = isLoneNumber(next) && next[0].commented === nodes[0].commented;
      const nextHeading = isAboveNumber ? headingIn(nodes) : undefined;
      if (!nextHeading && !isCaseNumber) this.readStatement(statement, heading);
      heading = nextHeading;
    });
    return this.rows;
  }

  private readStatement(statement: Statement, heading: readonly Node[] = []): void {
    const { nodes, assignments, block } = statement;
    const { previous, header } = this;
    for (const { target, expression } of assignments) {
      const sign: Node = { ...target, kind: "symbol", text: "=" };
      const rowCount = this.rows.length;
      this.readSegment({ statement, nodes: expression, preceding: [target, sign], isCode: true });
      const holdsCases = this.calls.loopsOverCases && this.rows.slice(rowCount).some(({ items }) => items.length > 1);
      if (holdsCases) this.variables.checkCasesUnchanged(target);
    }
    if (assignments.length === 0) {
      const isCode = block.parent !== undefined && !nodes[0].commented;
      this.readSegment({ statement, nodes, preceding: [...heading], isCode, header, followsValue: true });
    }
    const heldValue = this.previous !== previous;
    if (heldValue || nodes.every(({ kind }) => kind === "symbol")) return;
    // A line of other words ends a table, unless its header names a whole puzzle.
    this.previous = undefined;
    this.header = readHeader(nodes) ?? (header?.namesPuzzle ? header : undefined);
  }

  private readSegment(segment: Segment): void {
    const { nodes, header, inBrackets } = segment;
    this.segments.push(segment);
    let items: Item[] = [];
    let checkedUpTo = 0;
    const endRow = (): void => {
      if (items.length === 0) return;
      const named = header ? nameCells(items, header, nodes) : items;
      for (const { node } of named.filter(({ role }) => role === "argument or answer")) {
        checkedUpTo = nodes.indexOf(node, checkedUpTo);
        checkNoBlankCell(nodes, checkedUpTo);
      }
      this.rows.push({ items: named, ...segment });
      items = [];
    };

    nodes.forEach((node, index) => {
      // Between brackets a label does not reach the next line, unless it ends in a sign.
      if (inBrackets && node.lineBreaks > 0 && !isSign(segment.preceding.at(-1))) segment.preceding = [];
      const rowCount = this.rows.length;
      const isCall = node.kind === "group" && this.calls.cases.some(({ last }) => last === node);
      const found = isCall ? [] : this.itemsAt(index, segment);
      if (found.length > 0 || isCall) {
        items.push(...found);
        this.previous = node;
      } else if (node.kind === "group" && !node.isBlock && !isSubscript(nodes, index)) {
        if (holdsGroup(node.nodes)) endRow();
        this.readSegment(innerSegment(node, segment));
      }

      if (found.length > 0 || node.kind === "number" || this.rows.length > rowCount) {
        segment.preceding = [];
        segment.followsValue = found.length > 0 || (node.kind === "group" && !node.callee);
      } else {
        segment.preceding.push(node);
        if (segment.preceding.length > MOST_PRECEDING) segment.preceding.shift();
      }
    });
    endRow();
  }

  private itemsAt(index: number, segment: Segment): Item[] {
    const node = segment.nodes[index];
    if (node.kind === "group") return this.pointIn(node, segment) ?? this.listAt(index, node, segment);
    const number = node.kind === "number" ? node : numberInText(node, segment);
    return number ? this.numberAt(index, number, segment) : [];
  }

  /** `item (4, 7)` and `item = [4, 7]` stand for `itemX 4, itemY 7`. */
  private pointIn(node: Group, { preceding }: Segment): Item[] | undefined {
    if (node.nodes.length !== 3) return undefined;
    const [x, comma, y] = node.nodes;
    if (x.kind !== "number" || !isComma(comma) || y.kind !== "number") return undefined;
    const label = listLabelIn(preceding);
    const names = label && readPointName(label.text);
    if (!names) return undefined;
    const change = this.changeAfter(preceding, label);
    return [x, y].map((value, axis) => ({
      value: change ?? value,
      name: names[axis],
      node,
      role: "argument",
      incidental: "code",
    }));
  }

  private listAt(index: number, node: Group, segment: Segment): Item[] {
    const { nodes, preceding } = segment;
    const list = isSubscript(nodes, index) ? undefined : readList(node);
    if (!list) return [];
    this.numbersSinceList = 0;
    const label = listLabelIn(preceding);
    const column = list.kind === "list" && label ? columnOf(list, label.text, preceding) : undefined;
    if (!column && list.kind === "list" && list.shape === "mixed") {
      checkNoGridOfLetters(list, node);
      return [];
    }

    // Whoever is handed the rows of a board can change them.
    const mayBeShared = column !== undefined || !hasShape(list, "rows of numbers");
    const value = operationOn(list, nodes, index) ?? this.changeAfter(preceding, label, mayBeShared) ?? list;
    if (column) return [{ value, node, ...column }];

    const name = label && readParameterName(label.text);
    const isNamed = name && (list.kind === "fault" || accepts(name, list));
    const hasOtherName = !isNamed && label && (label.kind === "string" || isAssigned(preceding));
    const incidental = hasOtherName ? "code" : isInSentence(index, segment) ? "sentence" : undefined;
    return [{ value, name: isNamed ? name : undefined, node, role: "argument", incidental }];
  }

  private numberAt(index: number, value: Token, segment: Segment): Item[] {
    const { nodes, preceding } = segment;
    if (preceding.every((one) => is(one, ",", "/", ";", ":"))) return this.unlabelledNumberAt(index, value, segment);
    const node = nodes[index];
    const fault = operationOn(value, nodes, index);
    const label = labelIn(preceding);
    const name = label && readParameterName(label.text);
    if (name && accepts(name, value)) {
      return [{ value: fault ?? this.changeAfter(preceding, label) ?? value, name, node, role: "argument" }];
    }
    const role = !fault && endsClause(nodes, index) && this.answerLabel(value, segment, label);
    return role ? [{ value, node, role }] : [];
  }

  private unlabelledNumberAt(index: number, value: Token, { nodes, header, followsValue }: Segment): Item[] {
    const isInTable = header && index < LONGEST_RUN;
    if (!isInTable && ++this.numbersSinceList > LONGEST_RUN) return [];
    const node = nodes[index];
    // A number that starts a sentence counts something else, as in "2 cases".
    const startsRow = index === 0 && (header || (followsValue && nodes[1]?.kind !== "word"));
    const continuesCase = followsValue && this.previous?.commented === node.commented && (index > 0 || startsRow);
    if (!continuesCase) return startsRow ? [{ value, node, role: "argument or nothing" }] : [];
    const fault = operationOn(value, nodes, index);
    if (fault) return [{ value: fault, node, role: "argument" }];
    return [{ value, node, role: endsClause(nodes, index) ? "argument or answer" : "argument or nothing" }];
  }

  private answerLabel(number: Token, segment: Segment, label?: Node): AnswerLabel | undefined {
    const { statement, preceding, followsValue, inBrackets } = segment;
    const followsArrow = followsValue && this.previous && preceding.length === 1 && ARROW.test(preceding[0].text);
    const kind = followsArrow ? "stated" : readAnswerLabel(phraseOf(preceding));
    const isReturned = is(preceding.at(-1), "return") && number.lineBreaks === 0;
    const followsHyphen = number.text.startsWith("-") && !followsArrow && !isSign(preceding.at(-1));
    if (!kind || isReturned || followsHyphen) return undefined;
    if (label && is(preceding.at(-1), "=")) {
      if (STARTS_COUNT.test(`${label.text}=${number.text}`) || statement.block.kind === "branch") return undefined;
      // Beside calls, a variable that the code does anything with counts only through an assertion.
      if (this.variables.changeAfter(label, this.calls.cases.length > 0 ? [] : ["harmless"])) return undefined;
    }
    // An "output" that stands under other words is whatever those words say that it is.
    return kind === "output" && !this.previous && !inBrackets ? undefined : kind;
  }

  private changeAfter(preceding: readonly Node[], label: Node | undefined, mayBeShared = true): Fault | undefined {
    if (!label || !isAssigned(preceding)) return undefined;
    return this.variables.changeAfter(label, mayBeShared ? ["harmless", "share"] : ["harmless"]);
  }
}

function innerSegment(group: Group, outer: Segment): Segment {
  const quotedHeader = readQuotedHeader(group);
  const nodes = quotedHeader ? group.nodes.slice(1) : group.nodes;
  const isWrapper = (group.callee !== "" && !readList(group)) || nodes.some((node) => is(node, "for", "if"));
  return {
    statement: outer.statement,
    nodes,
    preceding: [],
    isCode: outer.isCode || isWrapper,
    header: quotedHeader ?? (outer.inBrackets ? outer.header : undefined),
    inBrackets: true,
    wrapper: isWrapper ? group : outer.wrapper,
  };
}

/** A number in quotes, or with a Korean ending, counts only where a label or a header says what it is. */
function numberInText(token: Token, { preceding, header }: Segment): Token | undefined {
  const last = preceding.at(-1);
  const isLabelled = isSign(last) || last?.text.endsWith("은") || (header && token.kind === "string");
  const digits = isLabelled && digitsIn(token);
  return digits ? { ...token, kind: "number", text: digits } : undefined;
}

/** Reads a list such as `boards = […]` or `answers = […]`, which holds a value for each of several cases. */
function columnOf(list: List, label: string, preceding: readonly Node[]): Omit<Item, "value" | "node"> | undefined {
  if (list.items.length === 0 || !preceding.some(isSign)) return undefined;
  const singular = label.replace(PLURAL_ENDING, "");
  const names = [readParameterName(label), readParameterName(singular)];
  const name = names.find((one) => one && list.items.every((item) => accepts(one, item)));
  if (name) return { name, role: "argument", isColumn: true };
  const isAnswers = list.shape === "numbers" && is(preceding.at(-1), "=") && readAnswerLabel(singular);
  return isAnswers ? { role: "stated", isColumn: true } : undefined;
}

/** A list is in a sentence if two of the nodes beside it are words, and it follows one or starts the line. */
function isInSentence(index: number, { nodes, preceding }: Segment): boolean {
  const list = nodes[index];
  if (is(list, "(")) return false;
  const isWord = (node?: Node): boolean => node?.kind === "word" && node.cell === list.cell && !PREFIX.test(node.text);
  const after = nodes.slice(index + 1, index + 3);
  if (isWord(preceding.at(-1))) return isWord(preceding.at(-2)) || after.some(isWord);
  return index === 0 && after.length === 2 && after.every(isWord);
}

/** A line of words labels a lone number below it. The 1 of "Sample output 1" is left out. */
function headingIn(nodes: readonly Node[]): readonly Node[] | undefined {
  const isNumbered = nodes.at(-1)?.kind === "number" && /output|출력/i.test(nodes.at(-2)?.text ?? "");
  const words = isNumbered ? nodes.slice(0, -1) : nodes;
  const isValue = (node: Node): boolean => node.kind === "number" || (node.kind === "group" && node.nodes.length > 2);
  return words.length <= MOST_PRECEDING && !words.some(isValue) && /\p{L}/u.test(phraseOf(words)) ? words : undefined;
}

/** Gives the word or the key that names a value. */
function labelIn(preceding: readonly Node[]): Node | undefined {
  const label = preceding.findLast(({ kind, text }) => kind !== "group" && !LINKING_WORD.test(text));
  return label?.kind === "word" || label?.kind === "string" ? label : undefined;
}

/** Whatever stands between a sign and a list only makes the list, as in `board = np.array(`. */
function listLabelIn(preceding: readonly Node[]): Node | undefined {
  const isNamedLast = readParameterName(preceding.at(-1)?.text ?? "");
  const sign = preceding.findLastIndex((node) => isSign(node) || isComma(node));
  return labelIn(!isNamedLast && isSign(preceding[sign]) ? preceding.slice(0, sign) : preceding);
}

function isSign(node: Node | undefined): boolean {
  return is(node, "=", ":");
}

function isAssigned(preceding: readonly Node[]): boolean {
  return preceding.some((node) => is(node, "="));
}

function isSubscript(nodes: readonly Node[], index: number): boolean {
  const before = nodes[index - 1];
  const node = nodes[index];
  return isGroup(node, "[") && node.nodes.length < 2 && touches(before, node) && /^[a-z_]/i.test(before.text);
}

function endsClause(nodes: readonly Node[], index: number): boolean {
  const next = nodes[index + 1];
  if (!next || next.lineBreaks > 0 || next.cell > nodes[index].cell || next.kind === "number") return true;
  return is(next, ",", ";", ".", "!", "/", "but", "and", "got", "actual", "instead", "입니다");
}

/** Gives the fault of an operator, a method or a slice that makes another value of the one that is written. */
function operationOn({ kind }: Value, nodes: readonly Node[], index: number): Fault | undefined {
  const end = skipCopies(nodes, index);
  const next = nodes[end + 1];
  const operators = kind === "number" ? NUMBER_OPERATORS : LIST_OPERATORS;
  if (nodes[end + 2] && is(next, ...operators)) return notWorkedOut(next);
  if (kind !== "list") return undefined;
  const isSlice = isGroup(next, "[") && touches(nodes[end], next) && !next.nodes.some(isComma);
  if (isSlice) return notWorkedOut(next);
  if (index > 1 && is(nodes[index - 1], ...operators)) return notWorkedOut(nodes[index - 1]);
  const member = memberAfter(nodes, end);
  return member && notWorkedOut(member);
}

function checkNoGridOfLetters({ items: rows }: List, group: Node): void {
  const isLetter = (item: Token | List): boolean => item.kind === "string" && item.text.length === 1;
  const widths = rows.map((row) => (row.kind === "list" && row.items.every(isLetter) ? row.items.length : 0));
  // Two such rows in a tuple, or of different lengths, are a storage and its requests.
  const mayBeArguments = rows.length <= 2 && (group.text === "(" || widths[0] !== widths.at(-1));
  if (widths.includes(0) || mayBeArguments) return;
  const fault = `The list at ${formatPlace(group)} gives each letter a string.`;
  throw refusal("AMBIGUOUS", group, `${fault} Write a row as one, such as "ABC".`);
}
