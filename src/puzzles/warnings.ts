export type WarningCode =
  | "BOARD_SIZE"
  | "SCRIPT_LENGTH"
  | "VALUE_RANGE"
  | "EMPTY_PLACES"
  | "FLOATING_DOLLS"
  | "RECTANGLE_COUNT"
  | "SHARED_COORDINATE"
  | "CONTAINED_RECTANGLE"
  | "ITEM_AT_START";

/** A constraint of the original problem that an input breaks while still having one clear answer. */
export interface Warning {
  readonly code: WarningCode;
  readonly message: string;
}

/** Keeps the checks that found something to say. */
export function warningsFrom(checks: Partial<Record<WarningCode, string | false | undefined>>): Warning[] {
  return Object.entries(checks).flatMap(([code, message]) => (message ? [{ code: code as WarningCode, message }] : []));
}
