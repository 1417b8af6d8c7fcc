import { catalog, type PuzzleKind } from "../puzzles/catalog";
import { checkMove, playWritten } from "../puzzles/moves";
import type { Position, Puzzle } from "../puzzles/puzzle";
import { Step } from "../puzzles/step";
import { badInput, Refusal } from "../refusal";
import { moved, type SessionEvent } from "./events";

/** History is folded apart from the board, so undo and redo only move a pointer. */
export interface History {
  readonly current: Step;
  /** Redo can go as far as this step. */
  readonly furthest: Step;
}

export interface SessionState {
  readonly puzzle: Puzzle;
  readonly history: History;
  /** Gives the puzzle with the moves in effect played on it. The position is shared, so play only on a copy. */
  readonly position: () => Position;
}

export type Command =
  | { readonly type: "move"; readonly kind: PuzzleKind; readonly move: unknown }
  | { readonly type: "play"; readonly moves: readonly string[] }
  | { readonly type: "playScript"; readonly count?: number }
  | { readonly type: "undo" | "redo"; readonly count: number };

export const initialHistory: History = { current: Step.start, furthest: Step.start };

export function initialState(puzzle: Puzzle): SessionState {
  return { puzzle, history: initialHistory, position: () => puzzle.start() };
}

export function undoable({ current }: History): number {
  return current.moveCount;
}

export function redoable({ current, furthest }: History): number {
  return furthest.moveCount - current.moveCount;
}

/** Gives a bound on the events that a command leads to, without deciding it. */
export function mostEvents(command: Command, puzzle: Puzzle | undefined): number {
  if (command.type === "play") return command.moves.length;
  return command.type === "playScript" ? Math.min(command.count ?? Infinity, puzzle?.size ?? Infinity) : 1;
}

/** Gives the events that a command leads to, or refuses it. It trusts nothing about a move, whoever calls it. */
export function decide({ puzzle, history, position }: SessionState, command: Command): SessionEvent[] {
  switch (command.type) {
    case "move":
      if (command.kind !== puzzle.kind) throw wrongKind(puzzle.kind);
      return [moved(checkMove(puzzle, command.move, position))];
    case "play":
      if (command.moves.length === 0) throw badInput("moves is empty. Give at least one, written as in legalMoves.");
      return playWritten(puzzle, position(), command.moves).moves.map(moved);
    case "playScript": {
      const script = position().script(history.current.moveCount);
      return script.slice(0, upTo(command.count, script.length, "no scripted move left to play")).map(moved);
    }
    case "undo":
      return [{ type: "undone", payload: upTo(command.count, undoable(history), "nothing to undo") }];
    case "redo":
      return [{ type: "redone", payload: upTo(command.count, redoable(history), "nothing to redo") }];
  }
}

export function evolve({ current, furthest }: History, event: SessionEvent): History {
  switch (event.type) {
    case "created":
      return initialHistory;
    case "moved": {
      const step = current.followedBy(event.payload);
      return { current: step, furthest: step };
    }
    case "undone":
      return { current: current.backTo(current.moveCount - event.payload), furthest };
    case "redone":
      return { current: furthest.backTo(current.moveCount + event.payload), furthest };
  }
}

/** Gives the state that playing the written moves would lead to, or refuses them as `decide` does. */
export function stateAfter({ puzzle, history, position }: SessionState, written: readonly string[]): SessionState {
  const played = playWritten(puzzle, position(), written);
  return { puzzle, history: played.moves.map(moved).reduce(evolve, history), position: () => played.position };
}

function upTo(count: number | undefined, available: number, lack: string): number {
  if (count !== undefined && !(Number.isInteger(count) && count >= 1))
    throw badInput(`count is ${count}. It must be 1 or more.`);
  if (available === 0) throw new Refusal("ILLEGAL_MOVE", `There is ${lack}.`);
  return Math.min(count ?? available, available);
}

function wrongKind(kind: PuzzleKind): Refusal {
  return new Refusal("WRONG_PUZZLE_KIND", `This session is a ${kind} puzzle. Play it with ${catalog[kind].mutation}.`);
}
