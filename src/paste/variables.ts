import { contents, is, isLoneNumber, type Node, splitAt, withoutSubscripts } from "./brackets";
import { type Block, callsBackAtOnce, enclosing, type Occurrence, type Outline, type Statement } from "./statements";
import { type Use, useOf } from "./uses";
import { type Fault, mayChange, notWorkedOut, readExpression, readList, readPath, type Value } from "./values";

/** No name is trusted once this many mentions have been looked at, so that no text is slow to read. */
const MOST_STEPS = 1_000_000;
/** A value is followed through this many names, as in `a = [1]; b = a; c = b`. */
const LONGEST_CHAIN = 8;
/** An arrow before a call, or a field after a name, is looked for no further than this. */
const MOST_NEIGHBOURS = 32;

/** Trusts a name only where nothing could have changed it since it was given a value that can be read. */
export class Variables {
  private readonly scopes = new Map<Block, Map<string, Occurrence[]>>();
  private steps = 0;

  constructor(private readonly outline: Outline) {
    for (const occurrence of outline.occurrences.values()) {
      const isMention = occurrence.node.kind === "word" && occurrence.statement.block.within !== "solution";
      if (isMention) this.mentionsLike(occurrence).push(occurrence);
    }
  }

  /** Gives the value that an expression has when the code reaches `call`. */
  read(expression: readonly Node[], call: Occurrence, depth = 0): Value {
    return readExpression(expression, (word, path) => {
      const mention = this.outline.occurrences.get(word);
      if (!mention || depth >= LONGEST_CHAIN) return notWorkedOut(word);
      return partOf(this.valueAt(mention, call, depth, depth > 0 ? path : []), path, word);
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
    const mentions = this.seenFrom(word, this.mentionsLike(mention));
    return mentions.filter((other) => other.node.start > word.start || functionOf(other) !== ownFunction);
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
  private valueAt(mention: Occurrence, call: Occurrence, depth: number, picked: readonly string[]): Value {
    const isPicked = picked.length > 0;
    const uses = this.otherUses(mention, call, depth);
    const changes = uses.filter((use) => useOf(use) !== "share" && !reachesOtherPart(use, picked));
    // A function may run at any time, so a variable that another one changes is trusted only if it is set just once.
    const ownFunction = functionOf(mention);
    const inOtherFunction = changes.findLast((change) => functionOf(change) !== ownFunction);
    const last = inOtherFunction ?? changes.findLast(({ node }) => node.start < mention.node.start);
    if (this.steps > MOST_STEPS) return mayChange(mention.node);
    if (!last || useOf(last) === "binding") {
      const later = changes.find(({ node }) => node.start > mention.node.start);
      if (later && later.node.start < call.node.start && !isPicked) return mayChange(later.node);
      // A comprehension binds its names after it has used them.
      return this.boundValue(mention, last ?? (later?.statement === mention.statement ? later : undefined), depth);
    }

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
    const isArgument = value.kind === "list" && !(isPicked && value.shape === "mixed");
    const hasRows = isArgument && value.items[0]?.kind === "list";
    // Sharing a flat list's items does no harm.
    const harmful = isArgument ? uses.filter((use) => hasRows || useOf(use) !== "share") : changes;
    const next = harmful.find(({ node }) => node.start >= end);
    const sharedElsewhere = hasRows && uses.find((use) => use !== last && functionOf(use) !== ownFunction);
    if (sharedElsewhere) return mayChange(sharedElsewhere.node);
    // A change that is written after the call may run before it, in a loop or if the call is put off.
    const mayBeInLoop = call.statement.block !== block && next?.statement.block !== block;
    const mayRunFirst = next && (next.node.start < call.node.start || mayBeInLoop || isPutOff(call, block));
    if (mayRunFirst) return mayChange(next.node);
    if (value.kind !== "fault" || value.origin) return value;
    // A value such as `read()` comes from elsewhere, but `m = m[1:]` changes a parameter.
    if (!isOnlyChange || uses[1]?.statement === last.statement) return mayChange(last.node);
    return { ...value, origin: { isMade: this.usesVariable(last.expression) } };
  }

  /** Tells where a loop, a function's heading or an unpacking assignment gives a name its value. */
  private boundValue(mention: Occurrence, binding: Occurrence | undefined, depth: number): Fault {
    const name = withoutSubscripts(mention.node);
    const names = binding?.siblings ?? scopeOf(name, mention).parameters ?? [];
    this.steps += names.length + (binding?.statement.nodes.length ?? 0);
    const position = splitAt(names, ",").findIndex((part) => part.some((node) => withoutSubscripts(node) === name));
    const source = binding && unpackedBy(binding);
    const whole = source && this.read(source, binding, depth + 1);
    const isMade = whole?.kind === "fault" && (whole.origin ? whole.origin.isMade : this.usesVariable(source!));
    return {
      ...notWorkedOut(mention.node),
      origin: { name, position: position === -1 ? undefined : position, isMade },
    };
  }

  /** The keys of a record and the keywords of a call are no variables, even if they spell one. */
  private usesVariable(code: readonly Node[]): boolean {
    this.steps += code.length;
    return code.some((node, index) => {
      if (node.kind === "group") return readList(node)?.kind !== "list" && this.usesVariable(contents(node));
      const mention = this.outline.occurrences.get(node);
      if (!mention || is(code[index + 1], ":", "=")) return false;
      const name = withoutSubscripts(node);
      const isSet = (one: Occurrence): boolean => useOf(one) === "assignment" || useOf(one) === "binding";
      return scopeOf(name, mention).locals.has(name) || this.seenFrom(node, this.mentionsLike(mention)).some(isSet);
    });
  }

  /** The statement that passes a value on to another name, as in `b = np.array(b)`, is no change to it. */
  private otherUses(mention: Occurrence, call: Occurrence, depth: number): Occurrence[] {
    const uses = this.seenFrom(call.node, this.mentionsLike(mention)).filter((one) => useOf(one) !== "harmless");
    return uses.filter((use) => (depth > 0 ? use.statement !== mention.statement : use !== mention));
  }

  /** Commented-out code is read as if every comment mark were gone. Live code sees no comment. */
  private seenFrom({ commented }: Node, mentions: readonly Occurrence[]): Occurrence[] {
    this.steps += mentions.length;
    return this.steps > MOST_STEPS ? [] : mentions.filter(({ node }) => commented || !node.commented);
  }

  /** Gives the mentions of the same name in the same scope. */
  private mentionsLike(mention: Occurrence): Occurrence[] {
    const name = withoutSubscripts(mention.node);
    const scope = scopeOf(name, mention);
    const variables = this.scopes.get(scope) ?? new Map<string, Occurrence[]>();
    if (!variables.has(name)) this.scopes.set(scope, variables.set(name, []));
    return variables.get(name)!;
  }
}

/** Follows subscripts into the value of `word`. One such as `i` cannot be followed, and may go through many cases. */
function partOf(whole: Value, path: readonly string[], word: Node): Value {
  let value = whole;
  for (const step of path) {
    const position = /^\d+$/.test(step) ? Number(step) : undefined;
    const origin = { name: step, position };
    if (value.kind === "fault") {
      value = { ...value, origin: value.origin && { ...value.origin, ...origin } };
    } else if (value.kind === "list") {
      const holdsCases = value.shape === "mixed" || word.text.endsWith("]");
      value = value.items[position ?? -1] ?? { ...notWorkedOut(word), origin: holdsCases ? origin : undefined };
    } else {
      return notWorkedOut(word);
    }
  }
  return value;
}

/** What is done with `c.name` or `c[0]` leaves `c.board` or `c[1]` as it is. */
function reachesOtherPart({ siblings, index }: Occurrence, path: readonly string[]): boolean {
  if (path.length === 0) return false;
  const isOfSameKind = (one: string, other: string): boolean => /^\d+$/.test(one) === /^\d+$/.test(other);
  const steps = readPath(siblings.slice(index, index + MOST_NEIGHBOURS), 0).path.slice(0, path.length);
  return steps.some((step, at) => step !== path[at] && isOfSameKind(step, path[at]));
}

/** Gives the right side of `b, m = c`. */
function unpackedBy({ node, statement: { nodes } }: Occurrence): readonly Node[] | undefined {
  const sign = nodes.findIndex((one) => is(one, "for", "=>", "->", "=", ":="));
  if (!is(nodes[sign], "=", ":=") || nodes[sign].start < node.start) return undefined;
  return splitAt(nodes.slice(sign + 1), ";").find((part) => part.length > 0);
}

/** Whether a call is in a function or a callback that may run after the rest of `block` has. */
function isPutOff({ siblings, index, parent, statement }: Occurrence, block: Block): boolean {
  const before = siblings.slice(Math.max(0, index - MOST_NEIGHBOURS), index);
  if (before.some((node) => is(node, "=>", "lambda")) && !callsBackAtOnce(parent)) return true;
  if (parent) return isPutOff(parent, block);
  return enclosing(statement.block, (one) => one === block || one.runsLater === true) !== block;
}

/** Gives the function whose own variable the name is, or else the whole text. */
function scopeOf(name: string, { siblings, index, statement: { nodes, block } }: Occurrence): Block {
  const mayBeLocal = !is(siblings[index - 1], ".") && !is(nodes[0], "global", "nonlocal");
  return enclosing(block, ({ locals }) => mayBeLocal && locals.has(name));
}

/** Gives the named function that holds a mention. A short one, such as a lambda, is the statement that names it. */
function functionOf({ statement }: Occurrence): Block | Statement {
  const code = statement.assignments[0]?.expression;
  const isShortFunction = code?.some((node) => is(node, "lambda", "=>", "->"));
  return isShortFunction ? statement : enclosing(statement.block, ({ kind }) => kind === "function");
}
