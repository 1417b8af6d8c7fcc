import { badInput, quote, type Refusal } from "../refusal";
import { type Argument, isExpected, isList } from "./argument";
import { variableIn } from "./label";
import type { Node } from "./nest";
import { formatPlace } from "./place";
import type { Value } from "./value";

/** How code treats a variable: it changes it, gives it a new value, or lends it to a call that may change it. */
export type Treatment = "changed" | "assigned" | "lent";

interface Declaration extends Partial<Record<Treatment, Node>> {
  readonly argument: Argument;
  /** Made by an assignment, and not only by a word before the value, which may be a title. */
  readonly isCode: boolean;
  /** A variable counts where a call refers to it, and no longer where it was declared. */
  isSpent?: boolean;
}

interface Variable {
  latest: Declaration;
  /** The latest that is not commented out. */
  live?: Declaration;
  unspent: Declaration[];
}

/** What each variable holds at the point that reading has reached. */
export class Variables {
  private readonly byName = new Map<string, Variable>();
  private readonly declarations = new Map<Argument, Declaration>();

  declare(name: string, argument: Argument, isCode: boolean): void {
    const declaration: Declaration = { argument, isCode };
    const variable: Variable = this.byName.get(name) ?? { latest: declaration, unspent: [] };
    // The 3 of `board[1][2] = 3` is no new board.
    if (variable.latest.changed?.line === argument.node?.line) declaration.changed = variable.latest.changed;
    // The assignment has turned out to give a value that can be read.
    delete variable.latest.assigned;
    variable.latest = declaration;
    if (!argument.node?.commented) {
      delete variable.live?.assigned;
      variable.live = declaration;
    }
    variable.unspent.push(declaration);
    this.byName.set(name, variable);
    this.declarations.set(argument, declaration);
  }

  has(word: Node): boolean {
    return this.byName.has(variableIn(word));
  }

  declares(argument: Argument): boolean {
    return this.declarations.has(argument);
  }

  note(word: Node, treatment: Treatment): void {
    const declaration = this.declarationOf(word);
    if (declaration && (!word.commented || declaration.argument.node?.commented)) declaration[treatment] ??= word;
  }

  /** The value that a call is given. The values that the variable held before are no part of any puzzle. */
  pass(word: Node, isToSolution: boolean): Value | undefined {
    const declaration = this.declarationOf(word);
    if (!declaration) return undefined;
    for (const earlier of this.byName.get(variableIn(word))?.unspent.splice(0) ?? []) earlier.isSpent = true;
    const { argument, changed, assigned, lent } = declaration;
    const change = changed ?? assigned ?? (isList(argument) ? lent : undefined);
    if (change && isToSolution) throw mayHaveChanged(change);
    return change ? undefined : argument.value;
  }

  /** Whether an argument still counts where it is written. Beside a whole call, a list such as `dx` does not. */
  counts(argument: Argument, hasWholeCall: boolean): boolean {
    const declaration = this.declarations.get(argument);
    if (!declaration) return true;
    const isUnused = hasWholeCall && declaration.isCode && !declaration.lent && !argument.name;
    if (declaration.isSpent || isUnused) return false;
    const change = declaration.changed ?? declaration.assigned;
    if (change && !isExpected(argument)) throw mayHaveChanged(change);
    return !change;
  }

  /** Live code sees a commented-out value only when there is no other. */
  private declarationOf(word: Node): Declaration | undefined {
    const variable = this.byName.get(variableIn(word));
    return (word.commented ? undefined : variable?.live) ?? variable?.latest;
  }
}

function mayHaveChanged(word: Node): Refusal {
  return badInput(
    `The text is never run, and the code at ${formatPlace(word)} may change ${quote(variableIn(word))}. ` +
      "Write out its final value.",
  );
}
