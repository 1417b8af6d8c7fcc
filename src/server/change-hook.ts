import type { Logger } from "pino";
import type { Services } from "../api/context";
import type { Caller } from "../players/caller";
import { APP_SECONDS, inTime, TOO_LATE } from "../players/in-time";
import { showPuzzle, showState } from "../puzzles/library/show";
import { Refusal } from "../refusal";
import type { SessionChange } from "../sessions/session";
import type { Change, OnChange } from "./change";

/** Calls the app's `onChange`. Its failure is `UNAVAILABLE`, on which a client repeats the call, and so the hook. */
export function changeHook(onChange: OnChange, logger: Logger): Services["onChange"] {
  return async (mutation, stored, caller) => {
    const change = toChange(mutation, stored, caller);
    const fail = (fault: string, err?: unknown): never => {
      logger.error({ err, mutation, version: change.version, playerId: change.playerId }, `onChange ${fault}`);
      throw new Refusal(
        "UNAVAILABLE",
        "The change is stored, but the app could not be told of it. Try again only with the same idempotencyKey.",
      );
    };
    const answer = await inTime(() => onChange(change)).catch((error) => fail("threw an error", error));
    if (answer === TOO_LATE) fail(`did not finish within ${APP_SECONDS} seconds`);
  };
}

function toChange(mutation: string, { record, timeline, version }: SessionChange, caller: Caller): Change {
  const { puzzle, history, position } = timeline.stateAt(version);
  return {
    mutation,
    sessionId: record.id,
    version,
    playerId: caller.player?.id ?? null,
    userId: caller.userId ?? null,
    puzzle: showPuzzle(puzzle) as Change["puzzle"],
    state: showState({ puzzle, step: history.current, position }) as Change["state"],
  };
}
