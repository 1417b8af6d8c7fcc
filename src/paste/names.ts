import { catalog } from "../puzzles/catalog";
import type { Parameter } from "../puzzles/signature";
import { hasShape, type Value } from "./value";

/** The parameters that a word may mean. Several puzzles may call one by the same word. */
export type Name = readonly Parameter[];

/** The answer that a text gives is named like an argument. */
export const EXPECTED: Parameter = {
  name: "expected",
  shape: "number",
  aliases: [
    ...["expect", "expectedresult", "expectedanswer", "expectedoutput", "expectedvalue", "exp", "want", "shouldbe"],
    ...["answer", "ans", "result", "output", "returns"],
    ...["기댓값", "기댓값은", "기대값", "기대값은", "정답", "정답은", "답", "답은", "결과", "결과값", "결괏값", "출력"],
    ...["리턴값", "반환값"],
  ],
};

const parameters = [EXPECTED, ...Object.values(catalog).flatMap((descriptor) => descriptor.signature.parameters)];
const names = new Map<string, Name>();
for (const parameter of parameters) {
  for (const word of [parameter.name.toLowerCase(), ...(parameter.aliases ?? [])]) {
    names.set(word, [...(names.get(word) ?? []), parameter]);
  }
}

const LONGEST_NAME = 40;

/** Reads `board2`, `item_x` and `moves[8]` as the names of their parameters. */
export function readName(word: string): Name | undefined {
  return word.length > LONGEST_NAME ? undefined : names.get(word.toLowerCase().replace(/\[.*|[\d_ ]/g, ""));
}

export function suits(name: Name, value: Value): boolean {
  return name.some(({ shape }) => hasShape(value, shape));
}

/** Whether a word names what a program gives, which is the expected answer only where nothing else is. */
export function namesOutput(word: string): boolean {
  return /^(?:result|output|returns|결[과괏]값?|출력)$/i.test(word);
}
