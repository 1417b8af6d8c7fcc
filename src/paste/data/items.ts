// Item  = Label? ( List | number ) | Point
// Label = a word or a key, then any linking words and signs, as in `board =`, `"moves":` or "the item is at"
// Point = a name such as "item", then "(" number "," number ")"
import type { Argument } from "../cases";
import type { Calls } from "../code/calls";
import type { Variables } from "../code/variables";
import {
  accepts,
  type AnswerLabel,
  digitsIn,
  type ParameterName,
  phraseOf,
  readAnswerLabel,
  readParameterName,
  readPointName,
} from "../labels";
import { readList } from "../lists";
import { formatPlace, refusal } from "../place";
import { type Group, is, isComma, type Node } from "../syntax/brackets";
import type { Token } from "../syntax/tokens";
import { type Fault, hasShape, type List, type Value } from "../values";
import { columnOf } from "./columns";
import type { Segment } from "./rows";
import {
  endsClause,
  isAssigned,
  isInSentence,
  isSign,
  isSubscript,
  labelIn,
  listLabelIn,
  operationOn,
} from "./surroundings";

/** A list or a number that is written outside any call, with what the words around it say about it. */
export interface Item extends Argument {
  readonly node: Node;
  /** A number with no label is an argument where one is still due. Its role says what it is otherwise. */
  readonly role: "argument" | "argument or answer" | "argument or nothing" | AnswerLabel;
  /** An item may be no part of a puzzle if it stands in a sentence, or in code under a name that means nothing here. */
  readonly incidental?: "sentence" | "code";
  /** Whether it lists one argument, or the answer, for each of several cases. */
  readonly isColumn?: boolean;
  /** This is the item or the call that a number with no label goes on from. */
  readonly previous?: Node;
}

const ARROW = /^(?:[-=]+>|=+|[→⇒])$/;
/** A program starts a count at nought, and a minimum at a stand-in for infinity. */
const STARTS_COUNT = /^(?:ans|answer|result|output)=(?:0|-1|9{3,}|10{3,}|1e\d+|[\d_]{7,})$/i;
/** No case is followed by more unlabelled numbers than this, so the rest of a longer run is passed over. */
const LONGEST_RUN = 32;

/** A parameter's name shows that an item belongs to a puzzle, wherever it stands. */
export function isDoubtful({ incidental, name }: Item): boolean {
  return incidental !== undefined && name === undefined;
}

export function isAnswer(role: Item["role"]): role is AnswerLabel {
  return role === "stated" || role === "output";
}

/** Tells what each list or number is, from the words around it. */
export class ItemReader {
  private numbersInRun = LONGEST_RUN;

  constructor(
    private readonly variables: Variables,
    private readonly calls: Calls,
  ) {}

  /** `previous` is the last item or call, unless a line of other words has come since. */
  at(index: number, segment: Segment, previous?: Node): Item[] {
    const node = segment.nodes[index];
    if (node.kind === "group") return this.pointIn(node, segment) ?? this.listAt(index, node, segment);
    const number = node.kind === "number" ? node : numberInText(node, segment);
    return number ? this.numberAt(index, number, segment, previous) : [];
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
    this.numbersInRun = 0;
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

    const name = label && this.nameOf(label);
    const isNamed = name && (list.kind === "fault" || accepts(name, list));
    const hasOtherName =
      !isNamed && label && (label.kind === "string" || isAssigned(preceding) || isOtherSetting(index, segment));
    const incidental = hasOtherName ? "code" : isInSentence(index, segment) ? "sentence" : undefined;
    return [{ value, name: isNamed ? name : undefined, node, role: "argument", incidental }];
  }

  private numberAt(index: number, value: Token, segment: Segment, previous?: Node): Item[] {
    const { nodes, preceding } = segment;
    if (preceding.every((one) => is(one, ",", "/", ";", ":")))
      return this.unlabelledNumberAt(index, value, segment, previous);
    const node = nodes[index];
    const fault = operationOn(value, nodes, index);
    const label = labelIn(preceding);
    const name = label && this.nameOf(label);
    if (name && accepts(name, value)) {
      return [{ value: fault ?? this.changeAfter(preceding, label) ?? value, name, node, role: "argument" }];
    }
    const role = !fault && endsClause(nodes, index) && this.answerLabel(value, segment, label, previous);
    if (!role) return [];
    this.numbersInRun = 0;
    return [{ value, node, role }];
  }

  private unlabelledNumberAt(
    index: number,
    value: Token,
    { nodes, header, followsValue }: Segment,
    previous?: Node,
  ): Item[] {
    const isInTable = header && index < LONGEST_RUN;
    if (!isInTable && ++this.numbersInRun > LONGEST_RUN) return [];
    const node = nodes[index];
    // A number that starts a sentence counts something else, as in "2 cases".
    const startsRow = index === 0 && (header || (followsValue && nodes[1]?.kind !== "word"));
    const continuesCase = followsValue && previous?.commented === node.commented && (index > 0 || startsRow);
    if (!continuesCase) return startsRow ? [{ value, node, role: "argument or nothing" }] : [];
    const fault = operationOn(value, nodes, index);
    if (fault) return [{ value: fault, node, role: "argument" }];
    if (!endsClause(nodes, index)) return [{ value, node, role: "argument or nothing" }];
    return [{ value, node, role: "argument or answer", previous }];
  }

  private answerLabel(number: Token, segment: Segment, label?: Node, previous?: Node): AnswerLabel | undefined {
    const { statement, preceding, followsValue, inBrackets } = segment;
    const followsArrow = followsValue && previous && preceding.length === 1 && ARROW.test(preceding[0].text);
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
    return kind === "output" && !previous && !inBrackets ? undefined : kind;
  }

  /** A variable that a call is given is that parameter, whatever it is called. */
  private nameOf({ text }: Node): ParameterName | undefined {
    return this.calls.variables.get(text) ?? readParameterName(text);
  }

  private changeAfter(preceding: readonly Node[], label: Node | undefined, mayBeShared = true): Fault | undefined {
    if (!label || !isAssigned(preceding)) return undefined;
    const change = this.variables.changeAfter(label, mayBeShared ? ["harmless", "share"] : ["harmless"]);
    // Live code beside calls works on the live variables.
    return label.commented && (this.calls.callSolution || this.calls.indirect) && !change?.place.commented
      ? undefined
      : change;
  }
}

/** Whether a line only gives some words under a key, as `tags: ["stack"]` does. */
function isOtherSetting(index: number, { nodes }: Segment): boolean {
  const list = nodes[index];
  const holdsWords = list.kind === "group" && list.nodes.some(({ text }) => /[a-z]{3}|\P{ASCII}/u.test(text));
  return holdsWords && index === nodes.length - 1 && is(nodes[index - 1], ":");
}

/** A number in quotes, or with a Korean ending, counts only where a label or a header says what it is. */
function numberInText(token: Token, { preceding, header }: Segment): Token | undefined {
  const last = preceding.at(-1);
  const isLabelled = isSign(last) || last?.text.endsWith("은") || (header && token.kind === "string");
  const digits = isLabelled && digitsIn(token);
  return digits ? { ...token, kind: "number", text: digits } : undefined;
}

function checkNoGridOfLetters({ items: rows }: List, group: Node): void {
  const isLetter = (item: Value): boolean => item.kind === "string" && item.text.length === 1;
  const widths = rows.map((row) => (row.kind === "list" && row.items.every(isLetter) ? row.items.length : 0));
  // Two such rows in a tuple, or of different lengths, are a storage and its requests.
  const mayBeArguments = rows.length <= 2 && (group.text === "(" || widths[0] !== widths.at(-1));
  if (widths.includes(0) || mayBeArguments) return;
  if (rows.every((row) => row.kind === "list" && row.items.every((item) => item.kind === "string" && digitsIn(item)))) {
    throw refusal("ITEM", group, `The list at ${formatPlace(group)} has its numbers in quotes. Remove the quotes.`);
  }
  const fault = `The list at ${formatPlace(group)} gives each letter a string.`;
  throw refusal("AMBIGUOUS", group, `${fault} Write a row as one, such as "ABC".`);
}
