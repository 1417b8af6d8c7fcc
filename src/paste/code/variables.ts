import { enclosing } from "../syntax/blocks";
import { is, isLoneNumber, type Node, withoutSubscripts } from "../syntax/brackets";
import { type Call, callsIn, type Occurrence, type Outline } from "../syntax/outline";
import { keyStep, type Step, type Target } from "../syntax/patterns";
import { type Fault, holdsLists, mayChange, notWorkedOut, tupleOf, unknown, type Value } from "../values";
import { type LookUp, partOf, readArguments, readExpression } from "./expressions";
import { type Binding, isInLoop, Loops } from "./loops";
import { functionOf, Mentions } from "./mentions";
import { Rounds } from "./rounds";
import { rowsOf } from "./sources";
import { isWritten, type Use, useOf, usesOtherPart } from "./uses";

/** Where and when an expression is read. */
export interface Reading {
  /** A name must stay as it is until the code reaches this call. */
  readonly call: Occurrence;
  readonly rounds: Rounds;
  /** The names that the value has been passed through. */
  readonly depth: number;
  /** A list's length stays the same whatever is done to its rows. */
  readonly wantsOnlyLength?: boolean;
}

/** A value is followed through this many names, as in `a = [1]; b = a; c = b`. */
const LONGEST_CHAIN = 8;
const MOST_ARGUMENTS = 16;

/** Trusts a name only where nothing could have changed it since it was given a value that can be read. */
export class Variables {
  private readonly mentions: Mentions;
  private readonly loops: Loops;
  private readonly callsByName = new Map<string, Call[]>();

  constructor(private readonly outline: Outline) {
    this.mentions = new Mentions(outline);
    this.loops = new Loops(outline);
    for (const call of callsIn(outline).filter(({ statement }) => statement.block.within !== "solution")) {
      const { callee } = call.node;
      if (!this.callsByName.has(callee)) this.callsByName.set(callee, []);
      this.callsByName.get(callee)!.push(call);
    }
  }

  read(expression: readonly Node[], reading: Reading): Value {
    return readExpression(expression, this.lookUp(reading));
  }

  lookUp(reading: Reading): LookUp {
    return (word, written) => {
      const mention = this.outline.occurrences.get(word);
      if (!mention || reading.depth >= LONGEST_CHAIN) return notWorkedOut(word);
      const whole = this.valueAt(mention, written, reading);
      const resolve = (step: Step): Step =>
        step.kind === "variable" ? (this.subscript(step.name, mention, reading) ?? step) : step;
      return whole.kind === "fault" ? whole : partOf(whole, written.map(resolve), word);
    };
  }

  /** Checks a variable that no call is given. It gives a fault if a use that is not `allowed` may change it later. */
  changeAfter(target: Node, allowed: readonly Use[]): Fault | undefined {
    const isChange = (mention: Occurrence): boolean =>
      !allowed.includes(useOf(mention)) && !this.givesNewValue(mention);
    const change = this.mentionsAfter(target).find(isChange);
    return change || this.mentions.areTooMany ? mayChange(change?.node ?? target) : undefined;
  }

  mentionsAfter(word: Node): Occurrence[] {
    const mention = this.outline.occurrences.get(word);
    return mention ? this.mentions.after(mention) : [];
  }

  /** A name that is used again for the next case leaves its earlier value as it was. */
  private givesNewValue(mention: Occurrence): boolean {
    const { node, siblings, index, assignment, statement } = mention;
    const isReplaced = is(siblings[index + 1], "=") && !node.text.endsWith("]");
    if (!assignment) return isReplaced && statement.block.kind !== "branch";
    const { expression } = assignment;
    const isLiteral = expression[0].kind === "group" || isLoneNumber(expression);
    return isLiteral || this.read(expression, { call: mention, rounds: new Rounds(), depth: 1 }).kind !== "fault";
  }

  /** Gives the value of a variable whose part at `path` is wanted. */
  private valueAt(mention: Occurrence, path: readonly Step[], reading: Reading): Value {
    const binding = this.loops.binding(withoutSubscripts(mention.node), mention);
    // The statement that passes a value on to another name, as in `b = np.array(b)`, is no change to it.
    const isOwn = (use: Occurrence): boolean =>
      reading.depth > 0 ? use.statement === mention.statement : use === mention;
    const isOtherVariable = (use: Occurrence): boolean =>
      binding !== undefined &&
      (use.node === binding.target.node || (!isInLoop(use, binding.loop) && functionOf(use) === functionOf(mention)));
    const uses = this.mentions
      .seenFrom(reading.call.node, mention)
      .filter((use) => !isOwn(use) && !this.isHarmless(use) && !isOtherVariable(use) && !usesOtherPart(use, path));
    if (this.mentions.areTooMany) return mayChange(mention.node);

    const isAssignedAbove = uses.some(({ node, assignment }) => assignment && node.start < mention.node.start);
    if (!binding || isAssignedAbove) return this.assignedValue(mention, uses, reading);
    const value = this.boundValue(binding, reading);
    // A list may be handed to the next round too, so it does not matter where in the loop it is changed.
    const mayMatter = (use: Occurrence): boolean =>
      value.kind === "list" || use.node.start < mention.node.start || isWritten(use);
    const change = uses.find((use) => (useOf(use) !== "share" || holdsLists(value)) && mayMatter(use));
    return change ? mayChange(change.node) : value;
  }

  /** A loop over a list does it no harm if none is done to the loop's names. */
  private isHarmless(use: Occurrence): boolean {
    if (useOf(use) !== "share") return useOf(use) === "harmless";
    const isLeftAlone = ({ node }: Target): boolean => {
      const name = this.outline.occurrences.get(node);
      return (
        name !== undefined &&
        this.mentions.seenFrom(node, name).every((one) => ["harmless", "binding"].includes(useOf(one)))
      );
    };
    const targets = this.loops.over(use)?.targets ?? [];
    return targets.length > 0 && targets.every(isLeftAlone);
  }

  /** Finds the assignment that is sure to be in effect at a mention, and checks the uses from there to the call. */
  private assignedValue(mention: Occurrence, uses: readonly Occurrence[], reading: Reading): Value {
    const { call, rounds, depth } = reading;
    const changes = uses.filter((use) => useOf(use) !== "share");
    // A function may run at any time, so a variable that another one changes is trusted only if it is set just once.
    const ownFunction = functionOf(mention);
    const inOtherFunction = changes.findLast((change) => functionOf(change) !== ownFunction);
    const last = inOtherFunction ?? changes.findLast(({ node }) => node.start < mention.node.start);
    if (!last || useOf(last) === "binding") return unknown(notWorkedOut(mention.node));

    const { block } = last.statement;
    const isOnlyChange = changes.length === 1;
    const enclosesMention = enclosing(mention.statement.block, (one) => one === block) === block;
    const isSureToRun = isOnlyChange ? enclosesMention || block.kind !== "branch" : enclosesMention && !inOtherFunction;
    if (!last.assignment || !isSureToRun) {
      const culprit = inOtherFunction && changes.find(({ assignment }) => !assignment);
      return mayChange((culprit ?? last).node);
    }

    const { expression, path = [] } = last.assignment;
    const value = partOf(this.read(expression, { ...reading, depth: depth + 1 }), path, last.node);
    const { end } = expression.at(-1)!;
    // Sharing a flat list's items does no harm.
    const hasRows = holdsLists(value) && !reading.wantsOnlyLength;
    const next = (hasRows ? uses : changes).find(({ node }) => node.start >= end);
    const sharedElsewhere = hasRows && uses.find((use) => use !== last && functionOf(use) !== ownFunction);
    if (sharedElsewhere) return mayChange(sharedElsewhere.node);
    // In a loop, a change that is written after the call may run before it.
    const mayBeInLoop = call.statement.block !== block && next?.statement.block !== block;
    const mayReachNextRound =
      rounds.isLooping && block.parent !== undefined && value.kind === "list" && !next?.assignment;
    if (next && (next.node.start < call.node.start || mayBeInLoop || mayReachNextRound)) return mayChange(next.node);
    if (value.kind !== "fault" || value.isUnknown) return value;
    // A value such as `read()` comes from elsewhere, but `m = m[1:]` changes a parameter.
    return isOnlyChange && !expression.some((node) => is(node, last.node.text)) ? unknown(value) : mayChange(last.node);
  }

  /** Gives what a loop's name holds in the present round. */
  private boundValue({ loop, target }: Binding, reading: Reading): Value {
    const { source } = loop;
    const deeper = { ...reading, depth: reading.depth + 1 };
    const row = reading.rounds.rowOf(loop, () => {
      const none = unknown(notWorkedOut(target.node));
      if (source?.kind === "calls") {
        const calls = this.callsByName.get(source.name) ?? [];
        const rowAt = (index: number): Value => this.passedBy(calls[index], source.parameters, deeper);
        return calls.length > 0 ? { count: calls.length, rowAt } : none;
      }
      const rows = source
        ? rowsOf(source, (nodes, wantsOnlyLength) => this.read(nodes, { ...deeper, wantsOnlyLength }))
        : none;
      if ("kind" in rows) return rows;
      return rows.length > 0 ? { count: rows.length, rowAt: (index) => rows[index] } : none;
    });
    return partOf(row, target.path, target.node);
  }

  /** Gives the arguments of a call in the order of its function's parameters. */
  private passedBy(call: Call, parameters: readonly string[], reading: Reading): Value {
    const args = readArguments(call.node, MOST_ARGUMENTS, this.lookUp({ ...reading, call }));
    const values = args.map(({ value }) => value);
    if (args.every(({ key }) => !key)) return tupleOf(values, call.node);
    const argumentFor = (name: string, index: number): Value =>
      args.find(({ key }, at) => (key ? key.text === name : at === index))?.value ?? notWorkedOut(call.node);
    return tupleOf(parameters.map(argumentFor), call.node);
  }

  /** Follows the `i` of `cases[i]`, where a loop counts with it and nothing else writes to it. */
  private subscript(name: string, mention: Occurrence, reading: Reading): Step | undefined {
    const binding = this.loops.binding(name, mention);
    if (!binding) return undefined;
    const { loop } = binding;
    const uses = this.mentions.seenFrom(reading.call.node, mention, name);
    if (uses.some((use) => use.statement !== loop.statement && isInLoop(use, loop) && isWritten(use))) return undefined;
    const index = this.boundValue(binding, reading);
    return index.kind === "number" ? keyStep(index.text) : undefined;
  }
}
