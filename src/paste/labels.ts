// Name        = a parameter's name or alias, from its puzzle's signature
// AnswerLabel = a whole phrase such as "expected", "the answer should be", "정답" or "output"
import { catalog } from "../puzzles/catalog";
import type { Parameter } from "../puzzles/signature";
import type { Group, Node } from "./syntax/brackets";
import { hasShape, type Value } from "./values";

/** The parameters that a word may mean. Several puzzles may call one by the same word. */
export type ParameterName = readonly Parameter[];

/** A "stated" answer is the right one. An "output" may be the writer's own, and counts only as a last resort. */
export type AnswerLabel = "stated" | "output";

const names = new Map<string, ParameterName>();
for (const parameter of Object.values(catalog).flatMap(({ signature }) => signature.parameters)) {
  for (const word of [parameter.name.toLowerCase(), ...(parameter.aliases ?? [])]) {
    names.set(word, [...(names.get(word) ?? []), parameter]);
  }
}

// These patterns match a phrase that `simplify` has made into one word, such as "theexpectedoutputis".
const NOUN = "(?:answer|ans|result|output|return|value|정?답|결[과괏]값?|출력값?|리턴값?|반환값?|값)";
const CORRECT_IN_ENGLISH = "expected|correct|right|desired|sample|example";
const CORRECT_IN_KOREAN = "기[댓대](?:하는|한)?|정답|올바른|맞는|모범|반례|원하는|예상|예제|예시";
const EXAMPLE_OUTPUT = "(?:output|출력)(?:example|sample|예[제시]?)";
const CORRECT_NOUN = `(?:${CORRECT_IN_ENGLISH}|${CORRECT_IN_KOREAN})${NOUN}{1,2}|${EXAMPLE_OUTPUT}`;
const SHOULD_BE = `(?:${NOUN}|it)?(?:should|must)(?:be|return)`;
const EXPECTED = `${CORRECT_NOUN}|${SHOULD_BE}|expect(?:ed|s)?|exp|want|정답`;
const ANSWER = "(?:final|최종)?(?:answer|정?답)|ans|리턴값?|반환값?|return(?:value)?";
const IS = "(?:is|은|는)?";
const wholePhrase = (labels: string): RegExp => new RegExp(`^(?:so|but|and)?(?:the|i)?(?:${labels})${IS}$`);

const STATED_LABEL = wholePhrase(`${EXPECTED}|${ANSWER}`);
/** Fewer labels count at the end of a sentence, since "with my code, the answer is" gives the writer's own. */
const STATED_LAST_CLAUSE = wholePhrase(EXPECTED);
const OUTPUT_LABEL = new RegExp(`^(?:result|output|returns|결[과괏]값?|출력값?)${IS}$`);
/** A clause ends at a punctuation mark, or at the Korean for "when" or "if". */
const EARLIER_CLAUSES = /^.*(?:[,.;?!]|때 |경우 |면 )/;
/** Korean joins a counter or "is" to a number, as in "2개입니다". */
const KOREAN_NUMBER = /^\d+(?=[개칸]?(?:입니다|인데요?|이고|이다|임|이에요|예요)?$)/;
const PHRASE_AND_NUMBER = /^([^\d]*?)[\s:=>→-]*(?<![-\w])(-?\d+)[개칸]?\s*(?:\*\/)?$/;

const LONGEST_LABEL = 60;

/** Symbols outside ASCII, such as "▣", only decorate a label, and so do the marks round it, as in "[출력]". */
const DECORATION = /[^\p{L}\p{ASCII}]|^[-=~#*+<[]+|[\]>]+$/gu;

/** Case, digits, spaces, underscores, subscripts and decoration do not matter in a label. */
function simplify(text: string): string {
  return text.length > LONGEST_LABEL
    ? "?"
    : text
        .toLowerCase()
        .replace(/(?<=\w)\[.*|[\d_ ]/g, "")
        .replace(DECORATION, "");
}

export function accepts(name: ParameterName, value: Value): boolean {
  return name.some(({ shape }) => hasShape(value, shape));
}

export function readParameterName(word: string): ParameterName | undefined {
  return names.get(simplify(word));
}

/** Gives the two parameters that a word such as "item" names. A letter such as `s` is more often something else. */
export function readPointName(word: string): ParameterName[] | undefined {
  const axes = [readParameterName(`${word}x`), readParameterName(`${word}y`)].filter((name) => name !== undefined);
  return axes.length === 2 && !/^[a-z]$/i.test(word) ? axes : undefined;
}

/** The whole phrase must be a known label, because there are too many ways to say "my own output" to list them. */
export function readAnswerLabel(phrase: string): AnswerLabel | undefined {
  const simple = simplify(phrase);
  if (STATED_LABEL.test(simple.replace(/^[,.;]+/, ""))) return "stated";
  if (OUTPUT_LABEL.test(simple.replace(/^[,;]+/, ""))) return "output";
  const lastClause = phrase.slice(-LONGEST_LABEL).replace(EARLIER_CLAUSES, "");
  return STATED_LAST_CLAUSE.test(simplify(lastClause)) ? "stated" : undefined;
}

/** Joins nodes into a phrase. Square brackets only decorate a heading, but round ones may change what it means. */
export function phraseOf(nodes: readonly Node[]): string {
  const textOf = (node: Node): string => {
    if (node.kind === "group") return node.text === "[" && node.nodes.length < 4 ? phraseOf(node.nodes) : "()";
    return node.kind === "symbol" && /^[-:=<>→⇒]+$/.test(node.text) ? "" : node.text;
  };
  return nodes.map(textOf).join(" ");
}

/** Gives the digits of a number that is in quotes or has a Korean ending. */
export function digitsIn({ kind, text }: Node): string | undefined {
  return (kind === "string" ? /^-?\d+$/ : KOREAN_NUMBER).exec(text)?.[0];
}

/** Gives the digits in a comment that holds only a number, or only a label and a number. */
export function answerInComment(comment: string): string | undefined {
  const [, phrase, digits] = PHRASE_AND_NUMBER.exec(comment) ?? [];
  return phrase !== undefined && (phrase.trim() === "" || readAnswerLabel(phrase)) ? digits : undefined;
}

/** Gives the names in pytest's `parametrize("board, moves", …)`, which may also be a tuple. */
export function parametrizedNames({ callee, nodes: [first] }: Group): string[] | undefined {
  if (callee !== "parametrize" || !first) return undefined;
  const strings = (first.kind === "group" ? first.nodes : [first]).filter(({ kind }) => kind === "string");
  return strings.flatMap(({ text }) => text.match(/[^, ]+/g) ?? []).slice(0, LONGEST_LABEL);
}

/** Leaves out the 1 of "Sample output 1" or "출력예제 1:", for a line that stands above a number. */
export function withoutTitleNumber<Word extends Node>(line: readonly Word[]): readonly Word[] {
  const index = line.findLastIndex(({ kind }) => kind !== "symbol");
  const isNumbered = line[index]?.kind === "number" && /output|출력|예[제시]$/i.test(line[index - 1]?.text ?? "");
  return isNumbered ? line.toSpliced(index, 1) : line;
}
