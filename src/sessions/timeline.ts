import { catalog } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { FORMAT, type LoggedEvent } from "./events";
import { Positions } from "./positions";
import { evolve, type History, initialHistory, type SessionState } from "./reducer";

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

  static fromLog(log: readonly LoggedEvent[]): Timeline {
    const [first] = log;
    if (first.type !== "created" || first.payload.format !== FORMAT) {
      throw new Error(`A stored log does not begin with a puzzle of format ${FORMAT}.`);
    }
    const timeline = new Timeline(catalog[first.payload.kind].create(first.payload.input));
    timeline.extend(0, log);
    return timeline;
  }

  get version(): number {
    return this.events.length;
  }

  /** An estimate, for the cache. */
  get bytes(): number {
    const perValue = BYTES.puzzleValue + BYTES.positionValue * Positions.mostKept(this.version);
    return BYTES.timeline + BYTES.event * this.version + perValue * this.puzzle.size;
  }

  /** Adds the events that follow `afterVersion`, skipping any that it has already. */
  extend(afterVersion: number, events: readonly LoggedEvent[]): void {
    for (const event of events.slice(this.version - afterVersion)) {
      this.histories.push(evolve(this.histories.at(-1) ?? initialHistory, event));
      this.events.push(event);
    }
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
}
