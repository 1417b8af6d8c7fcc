// Data = Row*
// Row  = the items of one line, or of one pair of brackets that is no list. A header above it may name them.
import { isWhole, MOST_PARAMETERS } from "../cases";
import type { Calls } from "../code/calls";
import type { Variables } from "../code/variables";
import { phraseOf, withoutTitleNumber } from "../labels";
import { readList } from "../lists";
import type { Place } from "../place";
import { type Group, holdsGroup, is, isLoneNumber, type Node, spells } from "../syntax/brackets";
import type { Statement } from "../syntax/outline";
import { isAnswer, isDoubtful, type Item, ItemReader } from "./items";
import { isSign, isSubscript } from "./surroundings";
import { checkNoBlankCell, type Header, nameCells, readHeader, readQuotedHeader } from "./tables";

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

/** Brackets after one of these are code. */
const TAKES_VALUE = /^(?:\+?=|in|of|return)$/;
const MOST_PRECEDING = 12;

/** Finds the items of a text, row by row. */
export class RowFinder {
  readonly segments: Segment[] = [];
  private readonly rows: Row[] = [];
  private header?: Header;
  /** This is the last item or call, until a line of other words comes. */
  private previous?: Node;
  private readonly items: ItemReader;
  private readonly callBrackets: ReadonlySet<Place | undefined>;

  constructor(variables: Variables, calls: Calls) {
    this.items = new ItemReader(variables, calls);
    this.callBrackets = new Set(calls.cases.map(({ call }) => call));
  }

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
      // A heading in Markdown looks like a comment.
      const isAboveNumber = isLoneNumber(next) && (nodes[0].commented || !next[0].commented);
      const nextHeading = isAboveNumber ? headingIn(nodes) : undefined;
      if (!nextHeading && !isCaseNumber) this.readStatement(statement, heading);
      heading = nextHeading;
    });
    return this.rows;
  }

  private readStatement(statement: Statement, heading: readonly Node[] = []): void {
    const { nodes, assignments, block } = statement;
    const { previous, header } = this;
    for (const { target, expression } of assignments.filter(({ path }) => !path)) {
      const sign: Node = { ...target, kind: "symbol", text: "=" };
      this.readSegment({ statement, nodes: expression, preceding: [target, sign], isCode: true });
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
      const isCall = this.callBrackets.has(node);
      const found = isCall ? [] : this.items.at(index, segment, this.previous);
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
}

/** Whether a row's items make a puzzle, with nothing but unlabelled numbers after it. */
export function isWholeRow({ items }: Row): boolean {
  const args = items.filter(({ role }) => !isAnswer(role));
  const lastCertain = args.findLastIndex(({ role }) => role === "argument");
  const runsIntoSentence = args.slice(1).some((item) => isDoubtful(item) && item.incidental === "sentence");
  if (runsIntoSentence) return false;
  return args.slice(0, MOST_PARAMETERS).some((_, end) => end >= lastCertain && isWhole(args.slice(0, end + 1)));
}

function innerSegment(group: Group, outer: Segment): Segment {
  const quotedHeader = readQuotedHeader(group);
  const nodes = quotedHeader ? group.nodes.slice(1) : group.nodes;
  const isWrapper = (group.callee !== "" && !readList(group)) || nodes.some((node) => is(node, "for", "if"));
  return {
    statement: outer.statement,
    nodes,
    preceding: [],
    isCode: outer.isCode || isWrapper || spells(outer.preceding.at(-1), TAKES_VALUE),
    header: quotedHeader ?? (outer.inBrackets ? outer.header : undefined),
    inBrackets: true,
    wrapper: isWrapper ? group : outer.wrapper,
  };
}

/** A line of words labels a lone number below it. */
function headingIn(nodes: readonly Node[]): readonly Node[] | undefined {
  const words = withoutTitleNumber(nodes);
  const isValue = (node: Node): boolean => node.kind === "number" || (node.kind === "group" && node.nodes.length > 2);
  return words.length <= MOST_PRECEDING && !words.some(isValue) && /\p{L}/u.test(phraseOf(words)) ? words : undefined;
}
