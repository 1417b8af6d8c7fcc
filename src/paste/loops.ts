import { type Argument, type Case, positionOf } from "./cases";
import { readParameterName } from "./labels";

/**
 * A case in code is read as it is written, so each call that loops over cases must pass their values on unchanged:
 * under their names where the cases give those, and in their order where they do not.
 */
export function checkPassedOn(cases: readonly Case[], loops: readonly (readonly Argument[])[]): void {
  if (cases.length === 0) return;
  const namedCases = cases.filter(({ args }) => args.every(({ name }) => name)).length;
  for (const args of loops) {
    // A loop may skip values before the first argument, such as a title.
    let skipped: number | undefined;
    for (const [index, { value, name: keyword }] of args.entries()) {
      if (value.kind !== "fault") continue;
      const { name = "", position, isMade } = value.origin!;
      const due = keyword ? positionOf(keyword) : index;
      const parameter = readParameterName(name);
      const isMisnamed = parameter !== undefined && positionOf(parameter) !== due;
      const isMoved = position !== undefined && position !== due + (skipped ??= position - due);
      if (isMade || (isMisnamed && namedCases > 0) || (isMoved && namedCases < cases.length)) throw value.refusal();
    }
  }
}
