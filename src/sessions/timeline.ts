import { isDeepStrictEqual } from "node:util";
import type { Puzzle } from "../puzzles/puzzle";
import { badInput, quote } from "../refusal";
import type { LoggedEvent } from "./events";
import { Positions } from "./positions";
import { type Command, decide, evolve, type History, initialHistory, type SessionState } from "./reducer";

const BYTES = { timeline: 2_000, event: 250, puzzleValue: 12, positionValue: 3 };

/**
 * A session's log, folded. It only grows, so those who know the session at different versions can share one.
 * Play, resume, time travel and import all go through it.
 */
export class Timeline {
  private readonly events: LoggedEvent[] = [];
  private readonly histories: History[] = [];
  private readonly positions: Positions;

  constructor(readonly puzzle: Puzzle) {
    this.positions = new Positions(puzzle);
  }

  get version(): number {
    return this.events.length;
  }

  /** Estimates its memory, for the cache. */
  get bytes(): number {
    const perValue = BYTES.puzzleValue + BYTES.positionValue * Positions.mostKept(this.version);
    return BYTES.timeline + BYTES.event * this.version + perValue * this.puzzle.size;
  }

  /** Adds the events that follow `afterVersion`, skipping any that it has already. */
  extend(afterVersion: number, events: readonly LoggedEvent[]): void {
    for (const event of events.slice(this.version - afterVersion)) this.add(event);
  }

  /** Adds an event that comes from a document or a database. It must be exactly what play would have recorded. */
  replay(event: LoggedEvent): void {
    const [{ payload }] = decide(this.stateAt(this.version), this.commandFor(event));
    // A command may ask for more than there is, but an event says what happened.
    if (payload !== event.payload && !isDeepStrictEqual(payload, event.payload)) {
      throw badInput(
        `It has ${JSON.stringify(event.payload)}, where play would have recorded ${JSON.stringify(payload)}.`,
      );
    }
    this.add(event);
  }

  eventAt(version: number): LoggedEvent {
    return this.events[version - 1];
  }

  logUpTo(version: number): LoggedEvent[] {
    return this.events.slice(0, version);
  }

  stateAt(version: number): SessionState {
    const history = this.histories[version - 1];
    return { puzzle: this.puzzle, history, position: () => this.positions.at(history.current) };
  }

  private add(event: LoggedEvent): void {
    this.histories.push(evolve(this.histories.at(-1) ?? initialHistory, event));
    this.events.push(event);
  }

  private commandFor({ type, payload }: LoggedEvent): Command {
    if (type === "moved") return { type: "move", kind: this.puzzle.kind, move: payload };
    if (type === "undone" || type === "redone") return { type: type === "undone" ? "undo" : "redo", count: payload };
    throw badInput(`Its type is ${quote(String(type))}, not "moved", "undone" or "redone".`);
  }
}
