import type { Argument } from "../cases";
import { type AnswerLabel, readAnswerLabel } from "../labels";
import type { Value } from "../values";
import { partOf } from "./expressions";
import type { Rounds } from "./rounds";

/** Gives the number in a loop's row that a key or a name calls the answer, or that ends the row and has no name. */
export function answerInRow(rounds: Rounds, args: readonly Argument[]): Value | undefined {
  const isSpare = (value: Value | undefined): boolean =>
    value?.kind === "number" && !args.some((arg) => arg.value === value);
  for (const { loop, row } of rounds.current) {
    const named = loop.targets.map(({ node, path }) => ({ label: node.text, value: partOf(row, path, node) }));
    const wholes = named.flatMap(({ value }) => (value.kind === "list" && value.shape === "mixed" ? value : []));
    const keyed = wholes.flatMap(({ items, keys }) => items.map((value, index) => ({ label: keys?.[index], value })));
    const spare = [...named, ...keyed].filter(({ value }) => isSpare(value));
    const labelled = (kind: AnswerLabel): Value | undefined =>
      spare.find(({ label }) => label && readAnswerLabel(label) === kind)?.value;
    const last = wholes.find(({ keys, items }) => !keys && items.at(-2) === args.at(-1)?.value)?.items.at(-1);
    const answer = labelled("stated") ?? labelled("output") ?? (isSpare(last) ? last : undefined);
    if (answer) return answer;
  }
  return undefined;
}
