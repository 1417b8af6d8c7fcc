import type * as types from "./types";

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

export interface Warning extends types.Warning {
  readonly code: WarningCode;
}

/** Keeps the checks that found something to say. */
export function warningsFrom(checks: Partial<Record<WarningCode, string | false | undefined>>): Warning[] {
  return Object.entries(checks).flatMap(([code, message]) => (message ? [{ code: code as WarningCode, message }] : []));
}
