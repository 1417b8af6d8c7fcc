import type { PuzzleKind } from "../../puzzles/rules";
import { viewOf } from "../puzzles/views";

export const LONGEST_TITLE = 200;
const TAG_LENGTH = 4;

/** Anything but spaces, controls, marks with no letter, fillers and the blank Braille pattern. */
const VISIBLE = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Text that would show as nothing counts as none. */
export function visibleText(text: string | null): string | undefined {
  return text && VISIBLE.test(text) ? text : undefined;
}

export function titleOf({ title, kind }: { title: string | null; kind: PuzzleKind }): string {
  return visibleText(title) ?? viewOf(kind).words.name;
}

/** The start of an id, which tells apart sessions with equal titles, and players with no name. */
export function tagOf({ id }: { id: string }): string {
  return `#${id.slice(0, TAG_LENGTH)}`;
}

/** Cuts between characters, since the server refuses half of one. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
