import type { Puzzle } from "../puzzles/puzzle";
import { movesUpTo } from "../puzzles/step";
import { created, logged, moved } from "./events";
import { readTitle } from "./labels";
import { checkReached, type Session } from "./session";
import { Timeline } from "./timeline";

/** A session that is not stored yet. */
export interface Draft {
  readonly title: string | null;
  readonly timeline: Timeline;
  readonly createdAt: number;
}

export function newDraft(puzzle: Puzzle, title: string | null | undefined, moves: readonly unknown[] = []): Draft {
  const createdAt = Date.now();
  const log = [created(puzzle), ...moves.map(moved)].map((event) => logged(event, createdAt));
  return { title: readTitle(title), timeline: new Timeline(puzzle).extend(0, log), createdAt };
}

/** A fork copies the moves in effect and nothing else, so it owes its parent nothing. */
export function forkDraft({ record, timeline }: Session, version = record.version, title = record.title): Draft {
  checkReached(record, version);
  return newDraft(timeline.puzzle, title, movesUpTo(timeline.stateAt(version).history.current));
}
