import { contents, is, isGroup, type Node, PAIRS } from "./brackets";

const MOST_NODES = 80;
const LONGEST_WORD = 40;
/** A space matters only between two words. */
const NEEDLESS_SPACE = / +(?![\p{L}\w$§])|(?<![\p{L}\w$§]) +/gu;

/** Puts a pattern together from named parts. */
export const regex = (...template: Parameters<typeof String.raw>): RegExp => new RegExp(String.raw(...template));

/**
 * Writes code in a short, regular form that patterns can be matched against. With `moves` as the focus,
 * `print("m", len(moves), [1, 2]);` has the sketch `print("",len(§),[])`. A call in focus loses its name too.
 *
 * Brackets are emptied unless they hold the focus. If `words` is given, round brackets keep their contents,
 * and it collects the node of each word and number. Code that is too long for any pattern gives "".
 */
export function sketch(code: readonly Node[], focus?: Node, words?: Map<string, Node>): string {
  let room = MOST_NODES;
  const write = (nodes: readonly Node[]): string => {
    room -= nodes.length;
    return room < 0 ? "" : nodes.map(writeNode).filter(Boolean).join(" ");
  };
  const writeNode = (node: Node, index: number, nodes: readonly Node[]): string => {
    if (node === focus) return node.text.endsWith("]") ? "§[]" : "§";
    const isCalleeOfFocus = isGroup(focus, "(") && nodes[index + 1] === focus;
    if (isCalleeOfFocus || is(node, ";")) return "";
    if (node.kind !== "group") {
      words?.set(node.text, node);
      return node.kind === "string" ? '""' : node.text.slice(0, LONGEST_WORD);
    }
    const holdsFocus = focus && node.start < focus.start && focus.start < node.end;
    const keepsContents = holdsFocus || (words && node.text === "(");
    return node.text + (keepsContents ? write(contents(node)) : "") + PAIRS[node.text];
  };
  const text = write(code).replace(NEEDLESS_SPACE, "");
  return room < 0 ? "" : text;
}
