import { limits, tooMany } from "../../limits";
import { type Argument, isBareNumber, isList } from "./argument";
import { type Call, callOf, checkNoArithmetic, isEquality } from "./expression";
import { awaitsValue, type Label, readLabels } from "./label";
import { EXPECTED } from "./names";
import type { Group, Node } from "./nest";
import { readList } from "./read-list";
import type { Parameter } from "./recogniser";
import { statementsOf } from "./statements";
import { nameColumns, readHeader } from "./table-header";
import { isSymbol } from "./tokenise";
import { hasShape, listOf, type Value } from "./value";

/** Java's way to write an empty list. */
const EMPTY_ARRAY = /^(?:int|String)\[0\]$/;
/** No label takes more words and marks than this. */
const LONGEST_LEAD = 24;

/** The lists and numbers of a text in their order, without the code and prose round them. */
export function findArguments(nodes: readonly Node[]): Argument[] {
  return new ArgumentFinder().findAll(nodes);
}

class ArgumentFinder {
  private readonly found: Argument[] = [];
  private readonly variables = new Map<string, Argument>();
  /** A variable counts where a call refers to it, and no longer where it was declared. */
  private readonly passedOn = new Set<Argument>();
  private lastListIndex = -1;
  private statementCount = 0;

  findAll(nodes: readonly Node[]): Argument[] {
    this.readScope(nodes, "other");
    return this.found.filter((argument) => !this.passedOn.has(argument));
  }

  private readScope(nodes: readonly Node[], call: Call): void {
    const scopeStart = this.found.length;
    let header: Parameter[] | undefined;
    for (const statement of statementsOf(nodes)) {
      if (++this.statementCount > limits.pasteStatements)
        throw tooMany(limits.pasteStatements, "lines and statements outside lists");
      const start = this.found.length;
      this.readStatement(statement, call);
      this.markOpening(start);
      if (this.found.length === start) header = readHeader(statement) ?? header;
      else if (header) nameColumns(this.found.slice(start), header);
    }
    this.markOpening(scopeStart);
  }

  private markOpening(start: number): void {
    if (this.lastListIndex >= start) this.found[start].opens = true;
  }

  private readStatement(nodes: readonly Node[], call: Call): void {
    let leadStart = 0;
    let labels: Label[] = [];
    for (const [index, node] of nodes.entries()) {
      const value = this.valueAt(nodes, index, call);
      if (value) {
        const lead = nodes.slice(Math.max(leadStart, index - LONGEST_LEAD), index);
        const written = readLabels(lead, value.kind === "list");
        if (written.length > 0) labels = written;
        const label = labels.shift();
        const isCompared = isEquality(nodes[index + 1]) || (call === "comparison" && !label);
        const isKept = this.add(value, isCompared ? { parameter: EXPECTED } : label);
        if (isKept) checkNoArithmetic(value, nodes[index + 1], nodes[index + 2]);
        // The numbers that follow share its label: "fails tests 3, 4".
        else if (labels.length === 0) labels = [{}];
      }
      if (value || (node.kind === "group" && node.text === "(")) leadStart = index + 1;
    }
  }

  private valueAt(nodes: readonly Node[], index: number, call: Call): Value | undefined {
    const [before, node, after] = [nodes[index - 1], nodes[index], nodes[index + 1]];
    if (node.kind === "group") return readList(node) ?? this.readInside(node, callOf(node, nodes[index - 3]));
    // A number that starts a sentence counts something else: "2 cases".
    if (node.kind === "number") return index === 0 && after?.kind === "word" ? undefined : node;
    if (node.kind !== "word") return undefined;
    if (EMPTY_ARRAY.test(node.text)) return listOf("empty", [], node);

    const standsAlone = (!before || isSymbol(before, ",") || awaitsValue(before)) && (!after || isSymbol(after, ","));
    const declared = standsAlone && (call !== "other" || isEquality(before)) && this.variables.get(node.text);
    if (!declared) return undefined;
    this.passedOn.add(declared);
    return declared.value;
  }

  /** Gives the list that a call only wraps, as `np.array` does. A lone number, as in `exit(0)`, is dropped. */
  private readInside(group: Group, call: Call): Value | undefined {
    const { lastListIndex } = this;
    const start = this.found.length;
    this.readScope(group.nodes, call);
    const only = this.found.length === start + 1 ? this.found[start] : undefined;
    if (!only || only.parameter) return undefined;
    this.found.pop();
    this.lastListIndex = lastListIndex;
    return isList(only) ? only.value : undefined;
  }

  /** Whether the value was kept. */
  private add(value: Value, label: Label | undefined): boolean {
    const parameter = label?.parameter && hasShape(value, label.parameter.shape) ? label.parameter : undefined;
    const argument = { value, parameter };
    if (label?.variable) this.variables.set(label.variable, argument);
    // A number with a label of its own is about something else: "Example 2", `timeout = 5`.
    if (label && isBareNumber(argument)) return false;
    if (isList(argument)) this.lastListIndex = this.found.length;
    this.found.push(argument);
    return true;
  }
}
