// What the server's reducer and the rules make of a session's log. Nothing here asks the server.
import { catalog } from "../../puzzles/catalog";
import { showPuzzle, showState } from "../../puzzles/library/show";
import { withApiErrors } from "../../puzzles/library/with-api-errors";
import { type PuzzleChoice, puzzleFrom } from "../../puzzles/puzzle-from";
import type { Puzzle, PuzzleInput, PuzzleState } from "../../puzzles/rules";
import type { Step } from "../../puzzles/step";
import { moved } from "../../sessions/events";
import { Positions } from "../../sessions/positions";
import { type Command, decide, evolve, type History, initialHistory, redoable } from "../../sessions/reducer";
import { Failure } from "../api/failure";
import type { Scene } from "../puzzles/view";
import { type Action, isSameEvent, type Log, type Press, type SessionEvent } from "./log";

/** A session at one version. */
export interface Moment {
  readonly scene: Scene;
  /** The moves in effect, each with the version that first played it. */
  readonly played: readonly { readonly move: string; readonly version: number }[];
  readonly redoable: number;
  /** How many more moves are in effect than one version before. */
  readonly gained: number;
  readonly history: History;
}

/** Why the reducer refuses each of these, which its error says only in English. */
const LACKS = { playScript: "SCRIPT_OVER", undo: "NOTHING_TO_UNDO", redo: "NOTHING_TO_REDO" };

/** It keeps what it has folded, so that a new move replays no more than itself. */
export class Replay {
  readonly puzzle: Puzzle;
  private readonly rules: ReturnType<typeof puzzleFrom>;
  private readonly positions: Positions;
  /** One for each version. */
  private readonly folded: { event: SessionEvent; history: History }[] = [];
  private readonly moves = new WeakMap<Step, Moment["played"][number]>();
  private last?: Moment;

  constructor(input: PuzzleInput) {
    this.rules = puzzleFrom(input as PuzzleChoice);
    this.puzzle = showPuzzle(this.rules) as Puzzle;
    this.positions = new Positions(this.rules);
  }

  /** Gives the same object for as long as the log up to `version` is the same, so that nothing is drawn twice. */
  at(log: Log, version: number): Moment {
    this.fold(log);
    const { history } = this.folded[version - 1];
    if (this.last?.history === history) return this.last;

    const { current } = history;
    const gained = current.moveCount - (this.folded[version - 2]?.history.current.moveCount ?? 0);
    const played = [];
    for (let step = current; step.moveCount > 0; step = step.previous) played.push(this.moves.get(step)!);
    const scene = this.sceneAt(current, gained);
    return (this.last = { scene, played: played.reverse(), redoable: redoable(history), gained, history });
  }

  /** Gives the events that the server will store for an action, or refuses it as the server would. */
  decide({ history }: Moment, action: Action): Press["events"] {
    const state = { puzzle: this.rules, history, position: () => this.positions.at(history.current) };
    const command: Command =
      action.type === "play"
        ? { type: "play", moves: [action.move] }
        : { type: action.type, count: Math.min(action.count, Number.MAX_SAFE_INTEGER) };
    try {
      return withApiErrors(() => decide(state, command)).map(({ type, payload }) =>
        type === "undone" || type === "redone"
          ? { type, count: payload }
          : { type: "moved", move: catalog[this.rules.kind].writeMove(payload) },
      );
    } catch (thrown) {
      const { code, details, message } = Failure.from(thrown);
      throw new Failure(code, action.type === "play" ? details : { ...details, reason: LACKS[action.type] }, message);
    }
  }

  /** A log can differ from the last one, when a press was refused or a backup restored. */
  private fold(log: Log): void {
    for (const [index, event] of log.entries()) {
      const known = this.folded.at(index);
      if (known && isSameEvent(known.event, event)) known.event = event;
      else this.folded.splice(index, Infinity, { event, history: this.historyAfter(event, index + 1) });
    }
  }

  private historyAfter(event: SessionEvent, version: number): History {
    if (event.type === "created") return initialHistory;
    const before = this.folded[version - 2].history;
    if (event.type !== "moved") return evolve(before, { type: event.type, payload: event.count });
    const history = evolve(before, moved(catalog[this.rules.kind].readMove(event.move)));
    this.moves.set(history.current, { move: event.move, version });
    return history;
  }

  private sceneAt(step: Step, gained: number): Scene {
    if (gained !== 1) return { puzzle: this.puzzle, state: this.stateAt(step) };
    const before = this.stateAt(step.previous);
    return { puzzle: this.puzzle, state: before.after([this.moves.get(step)!.move]), before };
  }

  private stateAt(step: Step): PuzzleState {
    const position = this.positions.at(step);
    return showState({ puzzle: this.rules, step, position: () => position }) as PuzzleState;
  }
}
