// A session's log as the page holds it, and what the server's reducer and the rules make of it.
import { catalog } from "../../puzzles/catalog";
import { withApiErrors } from "../../puzzles/library/with-api-errors";
import { playWritten } from "../../puzzles/moves";
import { type PuzzleChoice, puzzleFrom } from "../../puzzles/puzzle-from";
import type { Puzzle, PuzzleInput } from "../../puzzles/rules";
import { movesUpTo } from "../../puzzles/step";
import * as reducer from "../../sessions/reducer";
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
  /** As the reducer has it. */
  readonly folded: reducer.History;
}

/** Why the reducer refuses each of these, which its error does not say in a code. */
const LACKS = { playScript: "SCRIPT_OVER", undo: "NOTHING_TO_UNDO", redo: "NOTHING_TO_REDO" };

/** Adds what the log lacks of the presses, and stops at one that it contradicts: the server will refuse that. */
export function withPresses(stored: Log, presses: readonly Press[]): Log {
  const log = [...stored];
  for (const { version, events } of presses) {
    const held = log.slice(version, version + events.length);
    if (version > log.length || JSON.stringify(held) !== JSON.stringify(events.slice(0, held.length))) break;
    log.push(...events.slice(held.length));
  }
  return log;
}

export function historyAt(log: Log, version: number): History {
  let [folded, before] = [reducer.initialHistory, reducer.initialHistory];
  for (const [index, event] of log.slice(0, version).entries()) {
    before = folded;
    // The reducer never looks inside a move, so each can carry its version.
    if (event.type === "moved") {
      folded = reducer.evolve(folded, { type: event.type, payload: { move: event.move, version: index + 1 } });
    } else if (event.type !== "created") folded = reducer.evolve(folded, { type: event.type, payload: event.count });
  }
  return {
    played: movesUpTo(folded.current) as History["played"],
    redoable: reducer.redoable(folded),
    gained: reducer.undoable(folded) - reducer.undoable(before),
    folded,
  };
}

export function sceneOf(puzzle: Puzzle, { played, gained }: History): Scene {
  const moves = played.map(({ move }) => move);
  if (gained !== 1) return { puzzle, state: puzzle.start.after(moves) };
  const before = puzzle.start.after(moves.slice(0, -1));
  return { puzzle, state: before.after(moves.slice(-1)), before };
}

/** Gives the events that the server will store for an action, or refuses it as the server would. */
export function decide(action: Action, input: PuzzleInput, { played, folded }: History): Press["events"] {
  const puzzle = puzzleFrom(input as PuzzleChoice);
  const moves = played.map(({ move }) => move);
  const state = { puzzle, history: folded, position: () => playWritten(puzzle, puzzle.start(), moves).position };
  const command: reducer.Command =
    action.type === "play"
      ? { type: "play", moves: [action.move] }
      : { type: action.type, count: Math.min(action.count, Number.MAX_SAFE_INTEGER) };
  try {
    return withApiErrors(() => reducer.decide(state, command)).map(({ type, payload }) =>
      type === "undone" || type === "redone"
        ? { type, count: payload }
        : { type: "moved", move: catalog[puzzle.kind].writeMove(payload) },
    );
  } catch (thrown) {
    const { code, details, message } = Failure.from(thrown);
    throw new Failure(code, action.type === "play" ? details : { ...details, reason: LACKS[action.type] }, message);
  }
}
