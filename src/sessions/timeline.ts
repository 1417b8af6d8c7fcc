import { isDeepStrictEqual } from "node:util";
import type { Puzzle } from "../puzzles/puzzle";
import type { Step } from "../puzzles/step";
import { badInput, quote } from "../refusal";
import { checksumAfter } from "./checksum";
import { created, logged, type LoggedEvent, moved, type SessionEvent } from "./events";
import { Positions } from "./positions";
import { type Command, decide, evolve, type History, initialHistory, type SessionState } from "./reducer";

const BYTES = { timeline: 2_000, event: 100, puzzleValue: 12, positionValue: 3 };

/**
 * A session's log, folded. It only grows, so those who know the session at different versions can share one.
 * Play, resume, time travel and import all go through it.
 */
export class Timeline {
  // Each has an item for every version, from 0. Objects would take over twice the memory, and a class's would not fit.
  private readonly currentSteps: Step[] = [initialHistory.current];
  private readonly furthestSteps: Step[] = [initialHistory.furthest];
  private readonly times: number[] = [0];
  private readonly checksums: number[] = [0];
  private readonly positions: Positions;

  constructor(readonly puzzle: Puzzle) {
    this.positions = new Positions(puzzle);
  }

  get version(): number {
    return this.times.length - 1;
  }

  /** Estimates its memory, for the cache. */
  get bytes(): number {
    const perValue = BYTES.puzzleValue + BYTES.positionValue * Positions.mostKept(this.version);
    return BYTES.timeline + BYTES.event * this.version + perValue * this.puzzle.size;
  }

  /** Gives the timeline in which `events` follow `afterVersion`. That is this one, unless it holds others there. */
  extend(afterVersion: number, events: readonly LoggedEvent[]): Timeline {
    const held = events.slice(0, this.version - afterVersion);
    if (checksumAfter(this.checksumAt(afterVersion), held) !== this.checksumAt(afterVersion + held.length)) {
      return new Timeline(this.puzzle).extend(0, [...this.logUpTo(afterVersion), ...events]);
    }
    for (const event of events.slice(held.length)) this.add(event);
    return this;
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
    const event =
      version === 1 ? created(this.puzzle) : eventBetween(this.historyAt(version - 1), this.historyAt(version));
    return logged(event, this.times[version]);
  }

  logUpTo(version: number): LoggedEvent[] {
    return Array.from({ length: version }, (_, index) => this.eventAt(index + 1));
  }

  checksumAt(version: number): number {
    return this.checksums[version];
  }

  stateAt(version: number): SessionState {
    const history = this.historyAt(version);
    return { puzzle: this.puzzle, history, position: () => this.positions.at(history.current) };
  }

  private historyAt(version: number): History {
    return { current: this.currentSteps[version], furthest: this.furthestSteps[version] };
  }

  private add(event: LoggedEvent): void {
    const { current, furthest } = evolve(this.historyAt(this.version), event);
    this.currentSteps.push(current);
    this.furthestSteps.push(furthest);
    this.checksums.push(checksumAfter(this.checksumAt(this.version), [event]));
    this.times.push(event.createdAt);
  }

  private commandFor({ type, payload }: LoggedEvent): Command {
    if (type === "moved") return { type: "move", kind: this.puzzle.kind, move: payload };
    if (type === "undone" || type === "redone") return { type: type === "undone" ? "undo" : "redo", count: payload };
    throw badInput(`Its type is ${quote(String(type))}, not "moved", "undone" or "redone".`);
  }
}

/** Only a move changes how far redo can go. */
function eventBetween(before: History, after: History): SessionEvent {
  if (after.furthest !== before.furthest) return moved(after.current.move);
  const gained = after.current.moveCount - before.current.moveCount;
  return gained < 0 ? { type: "undone", payload: -gained } : { type: "redone", payload: gained };
}
