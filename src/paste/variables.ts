import { is, isLoneNumber, type Node, withoutSubscripts } from "./brackets";
import { type Block, enclosing, type Occurrence, type Outline, type Statement } from "./statements";
import { type Use, useOf } from "./uses";
import { type Fault, mayChange, notWorkedOut, readExpression, type Value } from "./values";

/** No name is trusted once this many mentions have been looked at, so that no text is slow to read. */
const MOST_STEPS = 1_000_000;
/** A value is followed through this many names, as in `a = [1]; b = a; c = b`. */
const LONGEST_CHAIN = 8;

/** Trusts a name only where nothing could have changed it since it was given a value that can be read. */
export class Variables {
  private steps = 0;

  constructor(private readonly outline: Outline) {
    for (const occurrence of outline.occurrences.values()) {
      const isMention = occurrence.node.kind === "word" && occurrence.statement.block.within !== "solution";
      if (isMention) mentionsLike(occurrence).push(occurrence);
    }
  }

  /** Gives the value that an expression has when the code reaches `call`. */
  read(expression: readonly Node[], call: Occurrence, depth = 0): Value {
    return readExpression(expression, (word, path) => {
      const mention = this.outline.occurrences.get(word);
      if (!mention || depth >= LONGEST_CHAIN) return notWorkedOut(word);
      return partOf(this.valueAt(mention, call, depth), path, word);
    });
  }

  /** Checks a variable that no call is given. It gives a fault if a use that is not `allowed` may change it later. */
  changeAfter(target: Node, allowed: readonly Use[]): Fault | undefined {
    const isChange = (mention: Occurrence): boolean =>
      !allowed.includes(useOf(mention)) && !this.givesNewValue(mention);
    const change = this.mentionsAfter(target).find(isChange);
    return change || this.steps > MOST_STEPS ? mayChange(change?.node ?? target) : undefined;
  }

  /** A list of cases may be added to and looped over in any way, but code that picks out one case may change it. */
  checkCasesUnchanged(target: Node): void {
    const change = this.mentionsAfter(target).find((one) => /\[\d/.test(one.node.text) && useOf(one) === "other");
    if (change) throw mayChange(change.node).refusal();
  }

  /** Gives the mentions of a variable that may run after this one. */
  mentionsAfter(word: Node): Occurrence[] {
    const mention = this.outline.occurrences.get(word);
    if (!mention) return [];
    const ownFunction = functionOf(mention);
    return this.seenFrom(word, mention).filter(
      (other) => other.node.start > word.start || functionOf(other) !== ownFunction,
    );
  }

  /** A name that is used again for the next case leaves its earlier value as it was. */
  private givesNewValue(mention: Occurrence): boolean {
    const { node, siblings, index, expression, statement } = mention;
    const isReplaced = is(siblings[index + 1], "=") && !node.text.endsWith("]");
    if (!expression) return isReplaced && statement.block.kind !== "branch";
    const isLiteral = expression[0].kind === "group" || isLoneNumber(expression);
    return isLiteral || this.read(expression, mention, 1).kind !== "fault";
  }

  /** Finds the assignment that is sure to be in effect at a mention, and checks the uses from there to the call. */
  private valueAt(mention: Occurrence, call: Occurrence, depth: number): Value {
    // The statement that passes a value on to another name, as in `b = np.array(b)`, is no change to it.
    const isOwn = (use: Occurrence): boolean => (depth > 0 ? use.statement === mention.statement : use === mention);
    const uses = this.seenFrom(call.node, mention).filter((use) => !isOwn(use) && useOf(use) !== "harmless");
    const changes = uses.filter((use) => useOf(use) !== "share");
    // A function may run at any time, so a variable that another one changes is trusted only if it is set just once.
    const ownFunction = functionOf(mention);
    const inOtherFunction = changes.findLast((change) => functionOf(change) !== ownFunction);
    const last = inOtherFunction ?? changes.findLast(({ node }) => node.start < mention.node.start);
    if (this.steps > MOST_STEPS) return mayChange(mention.node);
    if (!last || useOf(last) === "binding") return { ...notWorkedOut(mention.node), isUnknown: true };

    const { block } = last.statement;
    const isOnlyChange = changes.length === 1;
    const enclosesMention = enclosing(mention.statement.block, (one) => one === block) === block;
    const isSureToRun = isOnlyChange ? enclosesMention || block.kind !== "branch" : enclosesMention && !inOtherFunction;
    if (!last.expression || !isSureToRun) {
      const culprit = inOtherFunction && changes.find(({ expression }) => !expression);
      return mayChange((culprit ?? last).node);
    }

    const value = this.read(last.expression, call, depth + 1);
    const { end } = last.expression.at(-1)!;
    // Sharing a flat list's items does no harm.
    const hasRows = value.kind === "list" && value.items[0]?.kind === "list";
    const next = (hasRows ? uses : changes).find(({ node }) => node.start >= end);
    const sharedElsewhere = hasRows && uses.find((use) => use !== last && functionOf(use) !== ownFunction);
    if (sharedElsewhere) return mayChange(sharedElsewhere.node);
    // In a loop, a change that is written after the call may run before it.
    const mayBeInLoop = call.statement.block !== block && next?.statement.block !== block;
    if (next && (next.node.start < call.node.start || mayBeInLoop)) return mayChange(next.node);
    if (value.kind !== "fault" || value.isUnknown) return value;
    // A value such as `read()` comes from elsewhere, but `m = m[1:]` changes a parameter.
    return isOnlyChange && uses[1]?.statement !== last.statement ? { ...value, isUnknown: true } : mayChange(last.node);
  }

  /** Commented-out code is read as if every comment mark were gone. Live code sees no comment. */
  private seenFrom({ commented }: Node, mention: Occurrence): Occurrence[] {
    const mentions = mentionsLike(mention);
    this.steps += mentions.length;
    return this.steps > MOST_STEPS ? [] : mentions.filter(({ node }) => commented || !node.commented);
  }
}

/** Follows subscripts into the value of `word`. One such as `i` cannot be followed, and may go through many cases. */
function partOf(whole: Value, path: readonly string[], word: Node): Value {
  let value = whole;
  for (const step of path) {
    if (value.kind !== "list") return value.kind === "fault" ? value : notWorkedOut(word);
    const item = /^\d+$/.test(step) ? value.items.at(Number(step)) : undefined;
    value = item ?? { ...notWorkedOut(word), isUnknown: value.shape === "mixed" || word.text.endsWith("]") };
  }
  return value;
}

/** Gives the mentions of the same name in the function whose own variable it is, or else in the whole text. */
function mentionsLike({ node, siblings, index, statement: { nodes, block } }: Occurrence): Occurrence[] {
  const name = withoutSubscripts(node);
  const mayBeLocal = !is(siblings[index - 1], ".") && !is(nodes[0], "global", "nonlocal");
  const { locals } = enclosing(block, ({ locals }) => mayBeLocal && locals.has(name));
  if (!locals.has(name)) locals.set(name, []);
  return locals.get(name)!;
}

/** Gives the named function that holds a mention. A short one, such as a lambda, is the statement that names it. */
function functionOf({ statement }: Occurrence): Block | Statement {
  const code = statement.assignments[0]?.expression;
  const isShortFunction = code?.some((node) => is(node, "lambda", "=>", "->"));
  return isShortFunction ? statement : enclosing(statement.block, ({ kind }) => kind === "function");
}
