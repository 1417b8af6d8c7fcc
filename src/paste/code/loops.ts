// Loop = LoopHeader | a function with parameters
import { type Block, enclosing } from "../syntax/blocks";
import { is, type Node } from "../syntax/brackets";
import type { Occurrence, Outline, Statement } from "../syntax/outline";
import type { Target } from "../syntax/patterns";
import { Functions } from "./functions";
import { kotlinForEach, type LoopHeader, loopsAmong, MOST_TARGETS } from "./loop-headers";
import { MOST_NODES } from "./operands";

export interface Loop extends LoopHeader {
  /** The names are the loop's in this statement and in the blocks that it opens. */
  readonly statement: Statement;
}

export interface Binding {
  readonly loop: Loop;
  readonly target: Target;
}

/** Finds what gives a name its values, when that is no assignment. */
export class Loops {
  /** Each loop is read only once, so that all its names go round together. */
  private readonly found = new Map<Block | readonly Node[], Loop[]>();
  private readonly functions: Functions;

  constructor(outline: Outline) {
    this.functions = new Functions(outline);
  }

  /** Gives the innermost loop around an occurrence that has a name among its own. */
  binding(name: string, occurrence: Occurrence): Binding | undefined {
    for (const loop of this.around(occurrence)) {
      const target = loop.targets.find(({ node }) => node.text === name);
      if (target) return { loop, target };
    }
    return undefined;
  }

  /** Gives the `for` loop that goes through the very list that is mentioned. */
  over(mention: Occurrence): Loop | undefined {
    const loops = is(mention.statement.nodes[0], "for") ? [...this.inStatement(mention)] : [];
    return loops.find(
      ({ source }) => source?.kind === "items" && source.nodes.length === 1 && source.nodes[0] === mention.node,
    );
  }

  private *around(occurrence: Occurrence): Generator<Loop> {
    yield* this.inStatement(occurrence);
    for (let { block } = occurrence.statement; block.opener; block = block.parent!) {
      const { name, parameters, opener } = block;
      const read = (): LoopHeader[] =>
        name ? this.functions.loopsOf(name, parameters, opener.statement) : kotlinForEach(opener);
      yield* this.once(block, opener, read);
      yield* this.inStatement(opener);
    }
  }

  private *inStatement(occurrence: Occurrence): Generator<Loop> {
    yield* this.once(occurrence.siblings, occurrence, () => loopsAmong(occurrence));
    if (occurrence.parent) yield* this.inStatement(occurrence.parent);
  }

  private once(key: Block | readonly Node[], { siblings, statement }: Occurrence, read: () => LoopHeader[]): Loop[] {
    if (!this.found.has(key)) {
      const headers = siblings.length > MOST_NODES ? [] : read();
      const loops = headers.map(({ targets, source }) => ({
        targets: targets.slice(0, MOST_TARGETS),
        source,
        statement,
      }));
      this.found.set(key, loops);
    }
    return this.found.get(key)!;
  }
}

export function isInLoop({ statement }: Occurrence, loop: Loop): boolean {
  const opens = ({ opener }: Block): boolean => opener?.statement === loop.statement;
  return statement === loop.statement || opens(enclosing(statement.block, opens));
}
