import { catalog } from "../puzzles/catalog";
import type { Parameter } from "../puzzles/signature";
import type { Node } from "./brackets";
import { hasShape, type Value } from "./values";

/** The parameters that a word may mean. Several puzzles may call one by the same word. */
export type ParameterName = readonly Parameter[];

/** A "stated" answer is plainly the right one. An "output" may be the writer's own, and counts only as a last resort. */
export type AnswerLabel = "stated" | "output";

const names = new Map<string, ParameterName>();
for (const parameter of Object.values(catalog).flatMap(({ signature }) => signature.parameters)) {
  for (const word of [parameter.name.toLowerCase(), ...(parameter.aliases ?? [])]) {
    names.set(word, [...(names.get(word) ?? []), parameter]);
  }
}

const NOUN = "(?:answer|ans|result|output|return|value|정?답|결[과괏]값?|출력값?|리턴값?|반환값?|값)";
const RIGHT =
  "(?:expected|correct|right|desired|sample|example|기[댓대](?:하는|한)?|정답|올바른|맞는|모범|반례|원하는|예상|예제|예시)";
const PLAINLY_RIGHT = `${RIGHT}${NOUN}{1,2}|expect(?:ed|s)?|exp|want|정답|(?:${NOUN}|it)?(?:should|must)(?:be|return)`;
const label = (phrases: string): RegExp => new RegExp(`^(?:so|but|and)?(?:the|i)?(?:${phrases})(?:is|은|는)?$`);
const CERTAIN = label(PLAINLY_RIGHT);
const STATED = label(`${PLAINLY_RIGHT}|(?:final|최종)?(?:answer|정?답)|ans|리턴값?|반환값?|return(?:value)?`);
const OUTPUT = /^(?:result|output|returns|결[과괏]값?|출력값?)(?:is|은|는)?$/;

const LONGEST_LABEL = 60;

/** Case, digits, spaces, underscores and subscripts do not matter in a label. */
function simplify(text: string): string {
  return text.length > LONGEST_LABEL ? "?" : text.toLowerCase().replace(/\[.*|[\d_ ]/g, "");
}

export function accepts(name: ParameterName, value: Value): boolean {
  return name.some(({ shape }) => hasShape(value, shape));
}

export function readParameterName(word: string): ParameterName | undefined {
  return names.get(simplify(word));
}

/** The two parameters that a word such as "item" names. `s` and `e` would too, but are more often something else. */
export function readPointName(word: string): ParameterName[] | undefined {
  const stem = word.replace(/[은는이가]$/, "");
  const axes = [readParameterName(`${stem}x`), readParameterName(`${stem}y`)].filter((name) => name !== undefined);
  return axes.length === 2 && !/^[a-z]$/i.test(stem) ? axes : undefined;
}

/** The whole phrase must be a known label, because there are too many ways to say "my own output" to list them. */
export function readAnswerLabel(phrase: string): AnswerLabel | undefined {
  const simple = simplify(phrase);
  if (STATED.test(simple.replace(/^[,.;]+/, ""))) return "stated";
  if (OUTPUT.test(simple.replace(/^[,;]+/, ""))) return "output";
  const lastClause = phrase.slice(-LONGEST_LABEL).replace(/^.*(?:[,.;?!]|때 |경우 |면 )/, "");
  return CERTAIN.test(simplify(lastClause)) ? "stated" : undefined;
}

/** The words and stops of some nodes. Square brackets only decorate a heading, but a remark in round ones is kept. */
export function phraseOf(nodes: readonly Node[]): string {
  const textOf = (node: Node): string => {
    if (node.kind === "group") return node.text === "[" && node.nodes.length < 4 ? phraseOf(node.nodes) : "()";
    return node.kind === "symbol" && /^[-:=<>→⇒]+$/.test(node.text) ? "" : node.text;
  };
  return nodes.map(textOf).join(" ");
}

/** Korean joins a counter or "is" to a number. */
export function digitsIn({ kind, text }: Node): string | undefined {
  if (kind === "string") return /^-?\d+$/.exec(text)?.[0];
  return kind === "word" ? /^\d+(?=[개칸]?(?:입니다|인데요?|이고|이다|임|이에요|예요)?$)/.exec(text)?.[0] : undefined;
}

/** The digits in a comment that holds only a number, or only a label and a number. */
export function answerInComment(trailingComment: string): string | undefined {
  const [, phrase, digits] = /^([^\d]*?)[\s:=>→-]*(?<![-\w])(\d+)[개칸]?\s*(?:\*\/)?$/.exec(trailingComment) ?? [];
  return phrase !== undefined && (phrase.trim() === "" || readAnswerLabel(phrase)) ? digits : undefined;
}
