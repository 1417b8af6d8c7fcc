import { awaitsValue } from "./label";
import { readName } from "./names";
import type { Node } from "./nest";
import { isSymbol } from "./tokenise";

const AXES = ["X", "Y"];
/** `s` and `e` would name points too, and are more often something else. */
const SHORT_NAME = /^[a-z]{1,2}$/i;
const LINK = /^(?:at|is|position|point|(?:좌표|위치|지점)[은는]?)$/i;

/** Spells `item (4, 7)` and `item = [4, 7]` out as `itemX 4, itemY 7`. */
export function withPointsSpelledOut(statement: readonly Node[]): Node[] {
  const spelled: Node[] = [];
  for (const node of statement) {
    const pair = pairIn(node);
    const name = pair && spelled.findLast((before) => !awaitsValue(before) && !LINK.test(before.text));
    if (name && namesPoint(name)) {
      spelled.length = spelled.lastIndexOf(name);
      spelled.push(...AXES.flatMap((axis, index) => [{ ...name, text: stemOf(name) + axis }, pair[index]]));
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

export function namesPoint(word: Node): boolean {
  return !SHORT_NAME.test(word.text) && AXES.every((axis) => readName(stemOf(word) + axis));
}

/** Without the particle that marks a Korean sentence's subject. */
function stemOf({ text }: Node): string {
  return text.replace(/[은는이가]$/, "");
}
