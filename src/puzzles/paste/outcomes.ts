import { mentionsSolution } from "./definitions";
import { isSolutionCall } from "./expression";
import { isAssignment } from "./label";
import type { Node } from "./nest";
import { isSymbol } from "./tokenise";

/** Follows what `solution` gives, to tell a check of its answer from any other comparison. */
export class Outcomes {
  readonly textHasSolution: boolean;
  private readonly variables = new Set<string>();
  private readonly known = new Map<readonly Node[], boolean>();

  constructor(text: readonly Node[]) {
    this.textHasSolution = mentionsSolution(text);
  }

  /** Notes the `actual` of `actual = solution(…)` and of `val actual: Int = solution(…)`. */
  follow(statement: readonly Node[]): void {
    const assignment = statement.findIndex(isAssignment);
    if (assignment < 1 || !statement.slice(assignment).some((node) => this.isCall(node))) return;
    const hasType = isSymbol(statement[assignment - 2], ":") && assignment > 2;
    this.variables.add(statement[assignment - (hasType ? 3 : 1)].text);
  }

  areComparedIn(statement: readonly Node[]): boolean {
    const isAbout = this.known.get(statement) ?? this.appearIn(statement);
    this.known.set(statement, isAbout);
    return isAbout;
  }

  private appearIn(nodes: readonly Node[]): boolean {
    return nodes.some((node) =>
      node.kind === "group"
        ? this.isCall(node) || (node.text === "(" && this.appearIn(node.nodes))
        : node.kind === "word" && this.variables.has(node.text),
    );
  }

  /** Where the function has another name, any brackets with several values in them may hold its arguments. */
  private isCall(node: Node): boolean {
    if (this.textHasSolution) return isSolutionCall(node);
    return node.kind === "group" && node.nodes.some((inner) => isSymbol(inner, ","));
  }
}
