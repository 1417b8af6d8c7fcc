import { is, isLoneNumber, type Node, withoutSubscripts } from "./brackets";
import { regex, sketch } from "./sketch";
import { type Block, enclosing, type Outline, type Occurrence } from "./statements";
import { type Fault, mayChange, notWorkedOut, readExpression, type Value } from "./values";

/**
 * What a mention does to a variable. A "binding" gives it a value from elsewhere, as a loop does. A "share" hands out
 * its items, which lets the rows of a board be changed. All that is not known to be one of the first four is "other".
 */
type Use = "assignment" | "harmless" | "binding" | "share" | "other";

// The parts of the patterns below. In a statement's sketch, § stands for the mention.
const PART = String.raw`(?:\w+\.)?§(?:\[\]|\.\w+)*`;
const COPY_METHOD = String.raw`${PART}\.(?:copy|clone|slice|to\w*(?:Array|List))\(\)`;
const COPY = String.raw`(?:${COPY_METHOD}|\[\.{3}§\]|(?:\w+\.)?(?:array|list|tuple|copy|from)\(§\))`;
const ARGUMENTS_BEFORE = String.raw`\((?:(?:[^()]|\(\))*,)?`;
const SHOWS = "p?[pP]rint(?:ln|f)?|log|len|str|repr|stringify|dumps|format|(?:deepT|t)oString";
const COMPARES = String.raw`toBe|expect|assertThat|\w*(?:[eE]quals?|EqualTo|_EQ)`;
const LOOKS = String.raw`\b(?:${SHOWS}|${COMPARES}|deepcopy|structuredClone)`;

/** The closed list of uses that are understood. The first that matches wins. */
const USES: readonly (readonly [Use, RegExp])[] = [
  ["harmless", regex`\bsol(?:ution|ve)\w*${ARGUMENTS_BEFORE}(?:§=|(?:\w+[=:]|[*&.]+)?(?:${PART}|${COPY})[,)])`],
  ["harmless", regex`${LOOKS}${ARGUMENTS_BEFORE}(?:""\+|\*|\.{3})?${PART}[,)+]|\b(?:Run|it|test)\(§\.\w+,`],
  ["harmless", /§(?:\[\])*\.(?:length|size|count|shape|indices|join\w*|\w*[tT]oString)\b(?![-+*/]?=[^=]|--)/],
  ["harmless", regex`${PART}==|(?:==|shouldBe )${PART}(?:$|[,):])|cout<<(?:.*<<)?${PART}(?:<<|$)|[{(,]§:`],
  // As in `for b, m in cases`, `(b, m) =>` and `const [b, m] =`.
  ["binding", /^for[ (](?:(?!\b(?:in|of)\b)[\w ,([{&])*§[\w,)\]}]* ?(?:in\b|of\b|:)|§[\w,]*[)\]}]*[=-]>/],
  ["binding", /^(?:(?:const|let|va[lr])[([{]|(?=[\w§]+,))[\w,]*§[\w,]*[)\]}]?:?=/],
  // As in `b = board[:]`, `zip(boards, moves)` and `for row in board`.
  ["share", regex`=(?:${COPY}|§(?:\[\]|\.\w+)+)$|\bzip${ARGUMENTS_BEFORE}§[,)]`],
  ["share", /^for[ (][\w ]+(?: in | of |:)§(?:$|[:){])/],
];

/** No name is trusted once this many mentions and characters have been looked at, so that no text is slow to read. */
const MOST_STEPS = 1_000_000;
const STEPS_FOR_SKETCH = 60;
const LONGEST_CHAIN = 8;

/** The mentions of one name in one scope. */
interface Variable {
  readonly mentions: Occurrence[];
  /** Those that are not harmless, kept once they are known. */
  uses?: Occurrence[];
}

/** Trusts a name only where nothing could have changed it since it was given a value that can be read. */
export class Variables {
  private readonly scopes = new Map<Block, Map<string, Variable>>();
  private readonly uses = new Map<Occurrence, Use>();
  private steps = 0;

  constructor(private readonly outline: Outline) {
    for (const occurrence of outline.occurrences.values()) {
      const isMention = occurrence.node.kind === "word" && occurrence.statement.block.within !== "solution";
      if (isMention) this.variableAt(occurrence).mentions.push(occurrence);
    }
  }

  /** The value that an expression has when the code reaches `call`. */
  read(expression: readonly Node[], call: Occurrence, depth = 0): Value {
    return readExpression(expression, (word, path) => {
      const occurrence = this.outline.occurrences.get(word);
      let value = occurrence && depth < LONGEST_CHAIN ? this.valueAt(occurrence, call, depth) : notWorkedOut(word);
      for (const step of path) {
        if (value.kind !== "list") return value.kind === "fault" ? value : notWorkedOut(word);
        // A subscript such as `i` goes through a table of cases.
        const item = /^\d+$/.test(step) ? value.items.at(Number(step)) : undefined;
        value = item ?? { ...notWorkedOut(word), isUnknown: value.shape === "mixed" || word.text.endsWith("]") };
      }
      return value;
    });
  }

  /** For a value that no call is given: the fault of a later use that neither is allowed nor assigns a literal. */
  changeAfter(target: Node, allowed: readonly Use[]): Fault | undefined {
    const change = this.mentionsAfter(target).find((occurrence) => {
      if (allowed.includes(this.useAt(occurrence))) return false;
      const { expression } = occurrence;
      const isLiteral = expression && (expression[0].kind === "group" || isLoneNumber(expression));
      if (expression) return !isLiteral && this.read(expression, occurrence, 1).kind === "fault";
      return (
        !is(occurrence.after, "=") || occurrence.node.text.endsWith("]") || occurrence.statement.block.kind === "branch"
      );
    });
    return change || this.steps > MOST_STEPS ? mayChange(change?.node ?? target) : undefined;
  }

  /** The mentions of a variable that may run after this one. */
  mentionsAfter(word: Node): Occurrence[] {
    const occurrence = this.outline.occurrences.get(word);
    const mentions = occurrence ? this.seenFrom(word, this.variableAt(occurrence).mentions) : [];
    return mentions.filter((other) => other.node.start > word.start || functionOf(other) !== functionOf(occurrence!));
  }

  useAt(occurrence: Occurrence): Use {
    if (occurrence.expression) return "assignment";
    if (occurrence.statement.isProse) return "harmless";
    if (!this.uses.has(occurrence) && this.steps < MOST_STEPS) {
      const text = sketch(occurrence.statement.nodes, occurrence.node);
      this.steps += STEPS_FOR_SKETCH + text.length;
      this.uses.set(occurrence, USES.find(([, pattern]) => pattern.test(text))?.[0] ?? "other");
    }
    return this.uses.get(occurrence) ?? "other";
  }

  private valueAt(occurrence: Occurrence, call: Occurrence, depth: number): Value {
    // The statement that passes a value on to another name, as in `b = np.array(b)`, is no change to it.
    const isOther = (one: Occurrence): boolean =>
      depth > 0 ? one.statement !== occurrence.statement : one !== occurrence;
    const variable = this.variableAt(occurrence);
    variable.uses ??= variable.mentions.filter((one) => this.useAt(one) !== "harmless");
    const uses = this.seenFrom(call.node, variable.uses).filter(isOther);
    const changes = uses.filter((one) => this.useAt(one) !== "share");
    // A function may run at any time, so a variable that another one changes is trusted only if it is set just once.
    const elsewhere = changes.findLast((one) => functionOf(one) !== functionOf(occurrence));
    const last = elsewhere ?? changes.findLast(({ node }) => node.start < occurrence.node.start);
    if (this.steps > MOST_STEPS) return mayChange(occurrence.node);
    if (!last || this.useAt(last) === "binding") return { ...notWorkedOut(occurrence.node), isUnknown: true };

    const [expression, { block }, isOnly] = [last.expression, last.statement, changes.length === 1];
    const encloses = enclosing(occurrence.statement.block, (one) => one === block) === block;
    const isCertain = (!elsewhere && encloses) || (isOnly && block.kind !== "branch");
    if (!expression || !isCertain) return mayChange((changes.find((one) => elsewhere && !one.expression) ?? last).node);
    const value = this.read(expression, call, depth + 1);
    const hasRows = value.kind === "list" && value.items[0]?.kind === "list";
    // Sharing a flat list's items does no harm, but `add = moves.append` shares a method.
    const isMethod = ({ after, statement }: Occurrence): boolean =>
      is(after, ".") && statement.nodes.at(-1)!.kind === "word";
    const harmful = uses.filter((one) => hasRows || this.useAt(one) !== "share" || isMethod(one));
    const next = harmful.find(({ node }) => node.start >= expression.at(-1)!.end);
    // In a loop, a change that is written after the call may run before it.
    const mayRepeat = call.statement.block !== block && next?.statement.block !== block;
    if (next && (next.node.start < call.node.start || mayRepeat)) return mayChange(next.node);
    if (value.kind !== "fault" || value.isUnknown) return value;
    return isOnly ? { ...value, isUnknown: true } : mayChange(last.node);
  }

  /** Commented-out code is read as if every comment mark were gone. Live code sees no comment. */
  private seenFrom({ commented }: Node, occurrences: readonly Occurrence[]): Occurrence[] {
    return (this.steps += occurrences.length) > MOST_STEPS
      ? []
      : occurrences.filter(({ node }) => commented || !node.commented);
  }

  private variableAt(occurrence: Occurrence): Variable {
    const [scope, name] = [scopeOf(occurrence), withoutSubscripts(occurrence.node)];
    const variables = this.scopes.get(scope) ?? new Map<string, Variable>();
    if (!variables.has(name)) this.scopes.set(scope, variables.set(name, { mentions: [] }));
    return variables.get(name)!;
  }
}

/** The function whose own variable a word names, or else the whole text. */
function scopeOf({ node, before, statement: { nodes, block } }: Occurrence): Block {
  const name = withoutSubscripts(node);
  const isOwn = !is(before, ".") && !is(nodes[0], "global", "nonlocal");
  return enclosing(block, ({ locals }) => isOwn && locals.has(name));
}

/** The named function that holds a mention. A short one, such as a lambda, is the statement that names it. */
function functionOf({ statement }: Occurrence): object {
  const code = statement.assignments[0]?.expression;
  const isShortFunction = code && (is(code[0], "lambda") || is(code[1], "=>", "->"));
  return isShortFunction ? statement : enclosing(statement.block, ({ kind }) => kind === "function");
}
