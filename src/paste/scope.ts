import { type Call, callOf, mayChangeList, takesFunction } from "./expression";
import type { Group, Node } from "./nest";
import { type Header, readQuotedHeader } from "./table-header";

/** What the brackets round some code say about it. */
export interface Scope {
  readonly call: Call;
  /** The statement that the brackets are part of. For `is(equalTo(4))` it is the outermost comparison's. */
  readonly statement: readonly Node[];
  /** Directly among a call's arguments, where `moves=` is a keyword and assigns nothing. */
  readonly isArguments?: boolean;
  /** A number beside a function is a timeout or a count of runs. */
  readonly takesFunction?: boolean;
  readonly mayChangeLists?: boolean;
  /** At any depth in a call of `solution`. */
  readonly isInSolution?: boolean;
  /** Names the values of each tuple inside. */
  readonly tupleHeader?: Header;
}

export const WHOLE_TEXT: Scope = { call: "other", statement: [] };

export function innerScope(group: Group, statement: readonly Node[], index: number, outer: Scope): Scope {
  const call = callOf(group, statement[index - 3]);
  return {
    call,
    statement: outer.call === "comparison" ? outer.statement : statement,
    isArguments: group.callee !== "",
    takesFunction: takesFunction(group),
    mayChangeLists: mayChangeList(group, statement[index - 1]),
    isInSolution: outer.isInSolution || call === "solution",
    tupleHeader: readQuotedHeader(group) ?? outer.tupleHeader,
  };
}
