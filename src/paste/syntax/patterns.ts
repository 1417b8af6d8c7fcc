// Pattern = name | "*" name | "..." name | "(" Patterns ")" | "[" Patterns "]" | "{" Fields "}"
// Field   = name | name ":" Pattern
import { contents, is, isComma, type Node, spells, splitAt } from "./brackets";

/** One step into a value: `[0]` or `.board`, `[i]`, or `[:2]`. */
export type Step =
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "variable"; readonly name: string }
  | { readonly kind: "slice"; readonly start: number; readonly end?: number };

/** A name, and the path to the part of a value that it takes. */
export interface Target {
  readonly node: Node;
  readonly path: readonly Step[];
}

export const DECLARER = /^(?:const|let|va[lr]|final|auto|&)$/;

export function withoutDeclarer(nodes: readonly Node[]): readonly Node[] {
  return nodes.filter((node) => !spells(node, DECLARER));
}

export function keyStep(key: string | number): Step {
  return { kind: "key", key: String(key) };
}

/** Gives the names in a pattern. A part of any other form gives none, so that its names are not trusted. */
export function readPattern(nodes: readonly Node[]): Target[] {
  if (nodes.some(isComma)) return readSequence(splitAt(nodes, ","));
  const [node] = nodes;
  if (nodes.length !== 1 || node.text.endsWith("]")) return [];
  if (node.kind !== "group") return node.kind === "word" ? [{ node, path: [] }] : [];
  if (node.text === "(") return readPattern(contents(node));
  const parts = splitAt(contents(node), ",");
  return node.text === "[" ? readSequence(parts) : parts.flatMap(readField);
}

/** The names after a rest, as in `*args, want`, count from the end. */
export function readSequence(parts: readonly (readonly Node[])[]): Target[] {
  const rest = parts.findIndex(([first]) => is(first, "*", "..."));
  return parts.flatMap((part, index) => {
    if (index !== rest) return under(keyStep(rest !== -1 && index > rest ? index - parts.length : index), part);
    return under({ kind: "slice", start: index, end: index + 1 - parts.length || undefined }, part.slice(1));
  });
}

function readField(part: readonly Node[]): Target[] {
  return part.length === 0 ? [] : under(keyStep(part[0].text), is(part[1], ":") ? part.slice(2) : part);
}

function under(step: Step, pattern: readonly Node[]): Target[] {
  return readPattern(pattern).map(({ node, path }) => ({ node, path: [step, ...path] }));
}
