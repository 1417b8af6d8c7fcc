import { type Block, enclosing } from "../syntax/blocks";
import { is, type Node, withoutSubscripts } from "../syntax/brackets";
import type { Occurrence, Outline, Statement } from "../syntax/outline";

/** No name is trusted once this many mentions have been looked at, so that no text is slow to read. */
const MOST_STEPS = 1_000_000;
/** Looking a name up takes about as long as this many mentions do. */
const STEPS_OF_LOOK_UP = 50;

/** Finds the places where a variable is mentioned. */
export class Mentions {
  private steps = 0;

  constructor({ occurrences }: Outline) {
    for (const occurrence of occurrences.values()) {
      const isMention = occurrence.node.kind === "word" && occurrence.statement.block.within !== "solution";
      if (isMention) mentionsLike(occurrence).push(occurrence);
    }
  }

  get areTooMany(): boolean {
    return this.steps > MOST_STEPS;
  }

  /** Commented-out code is read as if every comment mark were gone. Live code sees no comment. */
  seenFrom({ commented }: Node, mention: Occurrence, name?: string): Occurrence[] {
    const mentions = mentionsLike(mention, name);
    this.steps += STEPS_OF_LOOK_UP + mentions.length;
    return this.areTooMany ? [] : mentions.filter(({ node }) => commented || !node.commented);
  }

  /** Gives the mentions that may run after this one. */
  after(mention: Occurrence): Occurrence[] {
    const { node } = mention;
    const ownFunction = functionOf(mention);
    return this.seenFrom(node, mention).filter(
      (other) => other.node.start > node.start || functionOf(other) !== ownFunction,
    );
  }
}

/** Gives the mentions of the same name in the function whose own variable it is, or else in the whole text. */
function mentionsLike(
  { node, siblings, index, statement: { nodes, block } }: Occurrence,
  name = withoutSubscripts(node),
): Occurrence[] {
  const mayBeLocal = !is(siblings[index - 1], ".") && !is(nodes[0], "global", "nonlocal");
  const { locals } = enclosing(block, ({ locals }) => mayBeLocal && locals.has(name));
  if (!locals.has(name)) locals.set(name, []);
  return locals.get(name)!;
}

/** Gives the named function that holds a mention. A short one, such as a lambda, is the statement that names it. */
export function functionOf({ statement }: Occurrence): Block | Statement {
  const code = statement.assignments[0]?.expression;
  const isShortFunction = code?.some((node) => is(node, "lambda", "=>", "->"));
  return isShortFunction ? statement : enclosing(statement.block, ({ kind }) => kind === "function");
}
