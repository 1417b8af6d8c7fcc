import { mentionsSolution } from "./definitions";
import { isSolutionCall } from "./expression";
import { isAssignment } from "./label";
import { hasCommas, type Node } from "./nest";
import { isSymbol } from "./tokenise";

/** Follows what `solution` gives, to tell a check of its answer from any other comparison. */
export class Outcomes {
  readonly textHasSolution: boolean;
  /** Only the latest call's, because an answer belongs to the puzzle before it. */
  private variable?: string;
  private readonly known = new Map<readonly Node[], boolean>();

  constructor(text: readonly Node[]) {
    this.textHasSolution = mentionsSolution(text);
  }

  /** To be given each statement once it is read. */
  follow(statement: readonly Node[]): void {
    const assigned = variableAssignedIn(statement);
    if (holds(statement, (node) => this.isCall(node))) this.variable = assigned;
    else if (assigned === this.variable) this.variable = undefined;
  }

  areComparedIn(statement: readonly Node[]): boolean {
    const isOutcome = (node: Node): boolean =>
      this.isCall(node) || (node.kind === "word" && node.text === this.variable);
    const isAbout = this.known.get(statement) ?? holds(statement, isOutcome);
    this.known.set(statement, isAbout);
    return isAbout;
  }

  /** Where the function has another name, any brackets with several values in them may hold its arguments. */
  private isCall(node: Node): boolean {
    if (node.kind !== "group") return false;
    if (this.textHasSolution) return isSolutionCall(node) || /solution/i.test(node.callee);
    return hasCommas(node.nodes);
  }
}

/** Looks into round brackets, but not into a block, which has statements of its own. */
function holds(nodes: readonly Node[], isWanted: (node: Node) => boolean): boolean {
  return nodes.some(
    (node) => isWanted(node) || (node.kind === "group" && node.text === "(" && holds(node.nodes, isWanted)),
  );
}

/** The `actual` of `actual = …`, `val actual: Int = …` and `actual, err := …`. */
function variableAssignedIn(statement: readonly Node[]): string | undefined {
  const target = statement.slice(0, Math.max(0, statement.findIndex(isAssignment)));
  const hasType = isSymbol(target.at(-2), ":") && target.at(-1)?.breaks === 0;
  return target.at(hasType || isSymbol(target.at(-2), ",") ? -3 : -1)?.text;
}
