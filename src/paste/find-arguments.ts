import { limits, tooMany } from "../limits";
import { type Argument, isBareNumber, isExpected, isList } from "./argument";
import { followsBlankCell } from "./cells";
import { isAssignedAt, isChangedAt, isSubscript } from "./changes";
import { withNumbersRevealed } from "./disguised-numbers";
import { checkStandsAsWritten, isEquality, notWorkedOut } from "./expression";
import { awaitsValue, isAssignment, type Label, variableIn } from "./label";
import { Labeller } from "./labeller";
import { suits } from "./names";
import type { Group, Node } from "./nest";
import { Outcomes } from "./outcomes";
import { withPointsSpelledOut } from "./points";
import { readList } from "./read-list";
import { isComplete, readingsOf } from "./reading";
import { innerScope, type Scope, WHOLE_TEXT } from "./scope";
import { statementsOf } from "./statements";
import { type Header, readHeader } from "./table-header";
import { nameCells } from "./table-row";
import { isSymbol } from "./tokenise";
import { listOf, type Value } from "./value";
import { Variables } from "./variables";

/** Java's way to write an empty list. */
const EMPTY_ARRAY = /^(?:int|String)\[0\]$/;

/** The lists and numbers of a text in their order, without the code and prose round them. */
export function findArguments(nodes: readonly Node[]): Argument[] {
  return new ArgumentFinder(new Outcomes(nodes)).findAll(nodes);
}

class ArgumentFinder {
  private readonly found: Argument[] = [];
  private readonly variables = new Variables();
  private readonly inOtherColumns = new Set<Argument>();
  private lastListIndex = -1;
  private statementCount = 0;
  /** The calls of `solution` that are given all their arguments. */
  private wholeCalls = 0;

  constructor(private readonly outcomes: Outcomes) {}

  findAll(nodes: readonly Node[]): Argument[] {
    this.readScope(nodes, WHOLE_TEXT);
    return this.found.filter(
      (argument) => !this.inOtherColumns.has(argument) && this.variables.counts(argument, this.wholeCalls > 0),
    );
  }

  private readScope(nodes: readonly Node[], scope: Scope): void {
    const scopeStart = this.found.length;
    let header: Header | undefined;
    for (const written of statementsOf(nodes)) {
      if (++this.statementCount > limits.pasteStatements)
        throw tooMany(limits.pasteStatements, "lines and statements outside lists");
      // In a program, a pair that is assigned may be any point. It counts only if `solution` is given it.
      const isCode = this.outcomes.textHasSolution && written.some(isAssignment);
      const statement = withNumbersRevealed(isCode ? written : withPointsSpelledOut(written), header !== undefined);
      const { wholeCalls } = this;
      const start = this.found.length;
      this.readStatement(statement, scope);
      this.outcomes.follow(statement);
      this.markOpening(start);
      if (this.found.length === start) header = readHeader(statement) ?? header;
      else if (header && this.wholeCalls === wholeCalls) this.nameRow(start, header, statement);
    }
    this.markOpening(scopeStart);
  }

  private markOpening(start: number): void {
    if (this.lastListIndex >= start) this.found[start].opens = true;
  }

  private nameRow(start: number, header: Header, line: readonly Node[]): void {
    for (const cell of nameCells(this.found.slice(start), header, line)) this.inOtherColumns.add(cell);
  }

  private readStatement(nodes: readonly Node[], scope: Scope): void {
    const isCode = nodes.some(isAssignment);
    const labeller = new Labeller(nodes, scope, this.outcomes);
    for (const [index, node] of nodes.entries()) {
      const value = this.valueAt(nodes, index, scope);
      if (!value) {
        labeller.passOver(index);
        continue;
      }
      const argument = { value, node, followsBlankCell: followsBlankCell(nodes, index) };
      if (this.add(argument, labeller.labelOf(value, index), isCode))
        checkStandsAsWritten(value, nodes, index, scope.call);
      else labeller.disownNext();
    }
  }

  private valueAt(nodes: readonly Node[], index: number, scope: Scope): Value | undefined {
    const node = nodes[index];
    if (isSubscript(nodes, index) && this.variables.has(nodes[index - 1])) return undefined;
    if (node.kind === "group") return readList(node) ?? this.readInside(node, innerScope(node, nodes, index, scope));
    // A number that starts a sentence counts something else: "2 cases".
    if (node.kind === "number") return index === 0 && nodes[1]?.kind === "word" ? undefined : node;
    if (node.kind !== "word") return undefined;
    if (EMPTY_ARRAY.test(node.text)) return listOf("empty", [], node);
    return this.variables.has(node) ? this.readVariable(nodes, index, scope) : undefined;
  }

  /** Gives the value of a variable that is passed or compared, and notes what other code does to one. */
  private readVariable(nodes: readonly Node[], index: number, scope: Scope): Value | undefined {
    const [before, word, after] = [nodes[index - 1], nodes[index], nodes[index + 1]];
    if (scope.isArguments && after && awaitsValue(after)) return undefined;
    const isWhole = variableIn(word) === word.text && (!after || isSymbol(after, ","));
    const standsAlone = isWhole && (!before || isSymbol(before, ",") || awaitsValue(before));
    if (standsAlone && (scope.call !== "other" || isEquality(before))) {
      return this.variables.pass(word, scope.call === "solution");
    }

    // `self.moves` and `&moves` are still the variable, and `{board, moves}` only gathers it.
    const isQualified = isWhole && (isSymbol(before, ".") || isSymbol(before, "&"));
    const isUntouched = (standsAlone || isQualified) && !scope.mayChangeLists;
    if (scope.isInSolution && !isUntouched) throw notWorkedOut(word);
    if (isChangedAt(nodes, index)) this.variables.note(word, "changed");
    else if (isAssignedAt(nodes, index)) this.variables.note(word, "assigned");
    else if (isWhole && scope.mayChangeLists) this.variables.note(word, "lent");
    return undefined;
  }

  /** Gives the list that a call only wraps, as `np.array` does. A lone number, as in `exit(0)`, is dropped. */
  private readInside(group: Group, scope: Scope): Value | undefined {
    const { lastListIndex } = this;
    const start = this.found.length;
    this.readScope(group.nodes, scope);
    if (scope.call === "solution" && readingsOf(this.found.slice(start)).some(isComplete)) this.wholeCalls++;
    if (scope.tupleHeader && this.found.length > start + 1) this.nameRow(start, scope.tupleHeader, group.nodes);

    const only = this.found.length === start + 1 ? this.found[start] : undefined;
    if (!only || only.name) return undefined;
    // A class with one constant is no wrapping.
    if (group.text === "{" && isList(only) && this.variables.declares(only)) return undefined;
    if (isList(only) && scope.mayChangeLists) throw notWorkedOut(group);
    this.found.pop();
    this.lastListIndex = lastListIndex;
    return isList(only) ? only.value : undefined;
  }

  /** Whether the value was kept. */
  private add(argument: Argument, label: Label | undefined, isCode: boolean): boolean {
    if (label?.name && suits(label.name, argument.value)) argument.name = label.name;
    argument.isOutput = label?.isOutput;
    if (label?.variable) this.variables.declare(label.variable, argument, isCode);
    // A number with a label of its own is about something else: "Example 2", `timeout = 5`.
    if (label && isBareNumber(argument)) return false;
    // No answer is negative: this is a program's mark for "none".
    if (isExpected(argument) && argument.node?.text.startsWith("-")) return false;
    if (isList(argument)) this.lastListIndex = this.found.length;
    this.found.push(argument);
    return true;
  }
}
