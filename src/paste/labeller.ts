import { isEquality } from "./expression";
import { type Label, readLabels, startsCount } from "./label";
import { EXPECTED, namesOutput } from "./names";
import type { Node } from "./nest";
import type { Outcomes } from "./outcomes";
import { isDisowningRemark } from "./qualifiers";
import type { Scope } from "./scope";
import type { Value } from "./value";

/** No label takes more words and marks than this. */
const LONGEST_LEAD = 24;

/** Labels the values of one statement, from left to right. */
export class Labeller {
  private leadStart = 0;
  private waiting: Label[] = [];

  constructor(
    private readonly nodes: readonly Node[],
    private readonly scope: Scope,
    private readonly outcomes: Outcomes,
  ) {}

  /** The code round a value may say more about it than the words before it do. */
  labelOf(value: Value, index: number): Label | undefined {
    const written = this.writtenBefore(value, index);
    const comparison = this.comparisonAround(index, written);
    if (comparison) return this.outcomes.areComparedIn(comparison) ? { name: [EXPECTED] } : {};
    if (value.kind === "number" && isDisowningRemark(this.nodes[index + 1])) return {};
    // A keyword argument declares no variable.
    if (this.scope.call === "solution") return written && { name: written.name };
    return written ?? (this.scope.takesFunction && value.kind === "number" ? {} : undefined);
  }

  /** For a node that is no value. A call ends a label, but the remark in "Output (mine)" is part of one. */
  passOver(index: number): void {
    const node = this.nodes[index];
    if (node.kind === "group" && node.text === "(" && !namesOutput(node.callee)) this.leadStart = index + 1;
  }

  /** The numbers after one that is about something else share its label: "fails tests 3, 4". */
  disownNext(): void {
    if (this.waiting.length === 0) this.waiting = [{}];
  }

  private writtenBefore(value: Value, index: number): Label | undefined {
    const lead = this.nodes.slice(Math.max(this.leadStart, index - LONGEST_LEAD), index);
    this.leadStart = index + 1;
    const labels = readLabels(lead, value);
    if (labels.length > 0) this.waiting = labels;
    const label = this.waiting.shift();
    return label && startsCount(label, lead, this.nodes[index]) ? { variable: label.variable } : label;
  }

  /** The statement that compares the value at `index` with something, if one does. */
  private comparisonAround(index: number, label: Label | undefined): readonly Node[] | undefined {
    if (isEquality(this.nodes[index - 1]) || isEquality(this.nodes[index + 1])) return this.nodes;
    return this.scope.call === "comparison" && !label ? this.scope.statement : undefined;
  }
}
