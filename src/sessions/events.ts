import type { PuzzleKind } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";

/** The version of the stored events and of the exported document. */
export const FORMAT = 1;

/** The first event of every log. It holds the whole puzzle, so that no generator has to stay the same. */
export interface Created {
  readonly type: "created";
  readonly payload: { readonly format: typeof FORMAT; readonly kind: PuzzleKind; readonly input: object };
}

/** The payload is the move, as its puzzle writes it. */
export interface Moved {
  readonly type: "moved";
  readonly payload: unknown;
}

/** The payload is the number of moves taken back or restored. */
export interface Rewound {
  readonly type: "undone" | "redone";
  readonly payload: number;
}

export type SessionEvent = Created | Moved | Rewound;

/** An event with its time, in epoch milliseconds. Its version is its place in the log, from 1. */
export type LoggedEvent = SessionEvent & { readonly createdAt: number };

export function created({ kind, input }: Puzzle): Created {
  return { type: "created", payload: { format: FORMAT, kind, input } };
}

export function moved(move: unknown): Moved {
  return { type: "moved", payload: move };
}

export function logged({ type, payload }: SessionEvent, createdAt: number): LoggedEvent {
  return { type, payload, createdAt } as LoggedEvent;
}
