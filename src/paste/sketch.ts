import { contents, is, isGroup, type Node, PAIRS } from "./brackets";

const LONGEST_SKETCH = 80;

/** A pattern that is put together from named parts. */
export const regex = (...template: Parameters<typeof String.raw>): RegExp => new RegExp(String.raw(...template));

/**
 * Writes code out to be matched against a pattern, with § for `focus`, "" for a string and no spaces round symbols.
 * Brackets are empty unless they hold the focus, or are round and `words` is given to collect each word and number in.
 * Code that is too long for any pattern gives "".
 */
export function sketch(code: readonly Node[], focus?: Node, words?: Map<string, Node>): string {
  let room = LONGEST_SKETCH;
  const write = (nodes: readonly Node[]): string =>
    (room -= nodes.length) < 0 ? "" : nodes.map(writeNode).filter(Boolean).join(" ");
  const writeNode = (node: Node, index: number, nodes: readonly Node[]): string => {
    if (node === focus) return node.text.endsWith("]") ? "§[]" : "§";
    if (is(node, ";") || (isGroup(focus, "(") && nodes[index + 1] === focus)) return "";
    if (node.kind !== "group") words?.set(node.text, node);
    if (node.kind !== "group") return node.kind === "string" ? '""' : node.text.slice(0, 40);
    const isOpen = (focus && node.start < focus.start && focus.start < node.end) || (words && node.text === "(");
    return node.text + (isOpen ? write(contents(node)) : "") + PAIRS[node.text];
  };
  const text = write(code).replace(/ +(?![\p{L}\w$§])|(?<![\p{L}\w$§]) +/gu, "");
  return room < 0 ? "" : text;
}
