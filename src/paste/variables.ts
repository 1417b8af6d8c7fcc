import { is, isLoneNumber, type Node, withoutSubscripts } from "./brackets";
import { sketch } from "./sketch";
import { type Block, enclosing, type Occurrence, type Outline, type Statement } from "./statements";
import { type Use, useInSketch } from "./uses";
import { type Fault, mayChange, notWorkedOut, readExpression, type Value } from "./values";

/** No name is trusted once this many mentions and characters have been looked at, so that no text is slow to read. */
const MOST_STEPS = 1_000_000;
const STEPS_FOR_SKETCH = 60;
/** A value is followed through this many names, as in `a = [1]; b = a; c = b`. */
const LONGEST_CHAIN = 8;

/** The mentions of one name in one scope. */
interface Variable {
  readonly mentions: Occurrence[];
  /** These are the mentions that are not harmless, kept once they are known. */
  uses?: Occurrence[];
}

/** Trusts a name only where nothing could have changed it since it was given a value that can be read. */
export class Variables {
  private readonly scopes = new Map<Block, Map<string, Variable>>();
  private readonly knownUses = new Map<Occurrence, Use>();
  private steps = 0;

  constructor(private readonly outline: Outline) {
    for (const occurrence of outline.occurrences.values()) {
      const isMention = occurrence.node.kind === "word" && occurrence.statement.block.within !== "solution";
      if (isMention) this.variableAt(occurrence).mentions.push(occurrence);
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
      !allowed.includes(this.useAt(mention)) && !this.givesNewValue(mention);
    const change = this.mentionsAfter(target).find(isChange);
    return change || this.steps > MOST_STEPS ? mayChange(change?.node ?? target) : undefined;
  }

  /** Gives the mentions of a variable that may run after this one. */
  mentionsAfter(word: Node): Occurrence[] {
    const mention = this.outline.occurrences.get(word);
    if (!mention) return [];
    const ownFunction = functionOf(mention);
    const mentions = this.seenFrom(word, this.variableAt(mention).mentions);
    return mentions.filter((other) => other.node.start > word.start || functionOf(other) !== ownFunction);
  }

  useAt(mention: Occurrence): Use {
    if (mention.expression) return "assignment";
    if (mention.statement.isProse) return "harmless";
    if (!this.knownUses.has(mention) && this.steps < MOST_STEPS) {
      const text = sketch(mention.statement.nodes, mention.node);
      this.steps += STEPS_FOR_SKETCH + text.length;
      this.knownUses.set(mention, useInSketch(text));
    }
    return this.knownUses.get(mention) ?? "other";
  }

  /** A name that is used again for the next case leaves its earlier value as it was. */
  private givesNewValue(mention: Occurrence): boolean {
    const { node, after, expression, statement } = mention;
    if (!expression) return is(after, "=") && !node.text.endsWith("]") && statement.block.kind !== "branch";
    const isLiteral = expression[0].kind === "group" || isLoneNumber(expression);
    return isLiteral || this.read(expression, mention, 1).kind !== "fault";
  }

  /** Finds the assignment that is sure to be in effect at a mention, and checks the uses from there to the call. */
  private valueAt(mention: Occurrence, call: Occurrence, depth: number): Value {
    const uses = this.otherUses(mention, call, depth);
    const changes = uses.filter((use) => this.useAt(use) !== "share");
    // A function may run at any time, so a variable that another one changes is trusted only if it is set just once.
    const ownFunction = functionOf(mention);
    const inOtherFunction = changes.findLast((change) => functionOf(change) !== ownFunction);
    const last = inOtherFunction ?? changes.findLast(({ node }) => node.start < mention.node.start);
    if (this.steps > MOST_STEPS) return mayChange(mention.node);
    if (!last || this.useAt(last) === "binding") return { ...notWorkedOut(mention.node), isUnknown: true };

    const { block } = last.statement;
    const isOnlyChange = changes.length === 1;
    const enclosesMention = enclosing(mention.statement.block, (one) => one === block) === block;
    const isSureToRun = (!inOtherFunction && enclosesMention) || (isOnlyChange && block.kind !== "branch");
    if (!last.expression || !isSureToRun) {
      const culprit = inOtherFunction && changes.find(({ expression }) => !expression);
      return mayChange((culprit ?? last).node);
    }

    const value = this.read(last.expression, call, depth + 1);
    const { end } = last.expression.at(-1)!;
    const next = uses.find((use) => use.node.start >= end && this.mayHarm(use, value));
    // In a loop, a change that is written after the call may run before it.
    const mayBeInLoop = call.statement.block !== block && next?.statement.block !== block;
    if (next && (next.node.start < call.node.start || mayBeInLoop)) return mayChange(next.node);
    if (value.kind !== "fault" || value.isUnknown) return value;
    return isOnlyChange ? { ...value, isUnknown: true } : mayChange(last.node);
  }

  /** The statement that passes a value on to another name, as in `b = np.array(b)`, is no change to it. */
  private otherUses(mention: Occurrence, call: Occurrence, depth: number): Occurrence[] {
    const variable = this.variableAt(mention);
    variable.uses ??= variable.mentions.filter((one) => this.useAt(one) !== "harmless");
    const uses = this.seenFrom(call.node, variable.uses);
    return uses.filter((use) => (depth > 0 ? use.statement !== mention.statement : use !== mention));
  }

  /** Sharing a flat list's items does no harm, but `add = moves.append` shares a method. */
  private mayHarm(use: Occurrence, value: Value): boolean {
    const hasRows = value.kind === "list" && value.items[0]?.kind === "list";
    const sharesMethod = is(use.after, ".") && use.statement.nodes.at(-1)!.kind === "word";
    return hasRows || this.useAt(use) !== "share" || sharesMethod;
  }

  /** Commented-out code is read as if every comment mark were gone. Live code sees no comment. */
  private seenFrom({ commented }: Node, mentions: readonly Occurrence[]): Occurrence[] {
    this.steps += mentions.length;
    return this.steps > MOST_STEPS ? [] : mentions.filter(({ node }) => commented || !node.commented);
  }

  private variableAt(mention: Occurrence): Variable {
    const name = withoutSubscripts(mention.node);
    const scope = scopeOf(name, mention);
    const variables = this.scopes.get(scope) ?? new Map<string, Variable>();
    if (!variables.has(name)) this.scopes.set(scope, variables.set(name, { mentions: [] }));
    return variables.get(name)!;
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

/** Gives the function whose own variable the name is, or else the whole text. */
function scopeOf(name: string, { before, statement: { nodes, block } }: Occurrence): Block {
  const mayBeLocal = !is(before, ".") && !is(nodes[0], "global", "nonlocal");
  return enclosing(block, ({ locals }) => mayBeLocal && locals.has(name));
}

/** Gives the named function that holds a mention. A short one, such as a lambda, is the statement that names it. */
function functionOf({ statement }: Occurrence): Block | Statement {
  const code = statement.assignments[0]?.expression;
  const isShortFunction = code && (is(code[0], "lambda") || is(code[1], "=>", "->"));
  return isShortFunction ? statement : enclosing(statement.block, ({ kind }) => kind === "function");
}
