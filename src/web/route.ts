import { Store } from "./store";

/** A session's id is all that it takes to read it, so it goes in the fragment, which no proxy logs. */
const SESSION_PREFIX = "#/session/";

/** The id ends where the punctuation of a sentence, or a slash, would begin. */
const SESSION_IN_FRAGMENT = new RegExp(`^${SESSION_PREFIX}([\\w-]+)`);

export const START_ADDRESS = "#/";

export function sessionAddress(id: string): string {
  return SESSION_PREFIX + id;
}

/** One stay on the start page, or on one session's. */
export interface Visit {
  readonly sessionId?: string;
  /** Aborted when the user goes elsewhere. What was asked for here must then no longer move them. */
  readonly signal: AbortSignal;
}

let leaving = new AbortController();

function sessionInAddress(): string | undefined {
  return SESSION_IN_FRAGMENT.exec(location.hash)?.[1];
}

export const visit = new Store<Visit>({ sessionId: sessionInAddress(), signal: leaving.signal });

addEventListener("hashchange", () => {
  if (sessionInAddress() === visit.value.sessionId) return;
  leaving.abort();
  leaving = new AbortController();
  visit.set({ sessionId: sessionInAddress(), signal: leaving.signal });
});
