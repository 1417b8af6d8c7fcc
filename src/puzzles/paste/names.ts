import { catalog } from "../catalog";
import type { Parameter } from "./recogniser";

/** The answer that a text gives is named like an argument. */
export const EXPECTED: Parameter = {
  name: "expected",
  shape: "number",
  aliases: [
    ...["expect", "expectedresult", "expectedanswer", "expectedoutput", "expectedvalue", "exp", "want", "shouldbe"],
    ...["answer", "ans", "result", "output", "returns", "기댓값", "기대값", "정답", "답", "결과"],
  ],
};

const parameters = [EXPECTED, ...Object.values(catalog).flatMap((rules) => rules.recogniser.parameters)];
const byName = new Map(
  parameters.flatMap((parameter) =>
    [parameter.name.toLowerCase(), ...(parameter.aliases ?? [])].map((name) => [name, parameter] as const),
  ),
);

const LONGEST_NAME = 40;

/** Reads `board2`, `item_x` and `moves[8]` as their parameters. */
export function parameterCalled(word: string): Parameter | undefined {
  return word.length > LONGEST_NAME ? undefined : byName.get(word.toLowerCase().replace(/\[.*|[\d_ ]/g, ""));
}
