// A session's log as the page holds it, and the boards that the rules make of it. Nothing here asks the server.
import type { Puzzle, PuzzleState } from "../../puzzles/rules";
import { Failure } from "../api/failure";
import type { Scene } from "../puzzles/view";

export type SessionEvent =
  | { readonly type: "created" }
  | { readonly type: "moved"; readonly move: string }
  | { readonly type: "undone" | "redone"; readonly count: number };

/** Its length is the session's version. */
export type Log = readonly SessionEvent[];

/** What the user asks for. */
export type Action =
  | { readonly type: "play"; readonly move: string }
  | { readonly type: "playScript" | "undo" | "redo"; readonly count: number };

/** An action that the page has taken: the version that it was made at, and the events that it adds. */
export interface Press {
  readonly version: number;
  readonly events: readonly Exclude<SessionEvent, { type: "created" }>[];
}

export interface History {
  /** The moves in effect, each with the version that first played it. */
  readonly played: readonly { readonly move: string; readonly version: number }[];
  readonly redoable: number;
  /** How many more moves are in effect than one version before. */
  readonly gained: number;
}

/** Adds the presses that the log does not hold yet, and stops at one that it contradicts: the server will refuse that. */
export function withPresses(stored: Log, presses: readonly Press[]): Log {
  const log = [...stored];
  for (const { version, events } of presses) {
    if (version === log.length) log.push(...events);
    else if (JSON.stringify(log.slice(version, version + events.length)) !== JSON.stringify(events)) break;
  }
  return log;
}

export function historyAt(log: Log, version: number): History {
  const line: History["played"][number][] = [];
  let [count, before] = [0, 0];
  for (const [index, event] of log.slice(0, version).entries()) {
    before = count;
    if (event.type === "moved") line.splice(count++, Infinity, { move: event.move, version: index + 1 });
    else if (event.type !== "created") count += event.type === "undone" ? -event.count : event.count;
  }
  return { played: line.slice(0, count), redoable: line.length - count, gained: count - before };
}

export function sceneOf(puzzle: Puzzle, { played, gained }: History): Scene {
  const moves = played.map(({ move }) => move);
  if (gained !== 1) return { puzzle, state: puzzle.start.after(moves) };
  const before = puzzle.start.after(moves.slice(0, -1));
  return { puzzle, state: before.after(moves.slice(-1)), before };
}

/** Gives the events that the server will store for an action, or refuses it as the server would. */
export function decide(
  action: Action,
  state: PuzzleState,
  redoable: number,
  script?: readonly string[],
): Press["events"] {
  switch (action.type) {
    case "play":
      return moved(state, [action.move]);
    case "playScript": {
      const left = script?.slice(state.moveCount) ?? state.plannedMoves();
      return moved(state, left.slice(0, upTo(action.count, left.length, "SCRIPT_OVER")));
    }
    case "undo":
      return [{ type: "undone", count: upTo(action.count, state.moveCount, "NOTHING_TO_UNDO") }];
    case "redo":
      return [{ type: "redone", count: upTo(action.count, redoable, "NOTHING_TO_REDO") }];
  }
}

/** The rules write each move as it is stored: a run to a corner, for one, stops at the item. */
function moved(state: PuzzleState, moves: readonly string[]): Press["events"] {
  return state
    .after(moves)
    .playedMoves.slice(state.moveCount)
    .map((move) => ({ type: "moved", move }));
}

function upTo(count: number, available: number, reason: string): number {
  if (available === 0) throw new Failure("ILLEGAL_MOVE", { reason });
  return Math.min(count, available);
}
