import { awaitsValue } from "./label";
import { readName } from "./names";
import type { Node } from "./nest";
import { isSymbol } from "./tokenise";

const AXES = ["X", "Y"];
/** `s` and `e` would name points too, and are more often something else. */
const SHORTEST_NAME = 3;

/** Spells `item (4, 7)` and `item = [4, 7]` out as `itemX 4, itemY 7`. */
export function withPointsSpelledOut(statement: readonly Node[]): Node[] {
  const spelled: Node[] = [];
  for (const node of statement) {
    const pair = pairIn(node);
    const marks = pair && spelled.length > 0 && awaitsValue(spelled[spelled.length - 1]) ? 1 : 0;
    const name = spelled.at(-1 - marks);
    if (pair && name && namesPoint(name)) {
      spelled.length -= 1 + marks;
      spelled.push(...AXES.flatMap((axis, index) => [{ ...name, text: name.text + axis }, pair[index]]));
    } else {
      spelled.push(node);
    }
  }
  return spelled;
}

function pairIn(node: Node): Node[] | undefined {
  if (node.kind !== "group" || node.nodes.length !== 3) return undefined;
  const [x, comma, y] = node.nodes;
  return x.kind === "number" && isSymbol(comma, ",") && y.kind === "number" ? [x, y] : undefined;
}

function namesPoint({ text }: Node): boolean {
  return text.length >= SHORTEST_NAME && AXES.every((axis) => readName(text + axis));
}
