import { Store } from "./store";

/** A session's id is all that it takes to read it, so it goes in the fragment, which no proxy logs. */
const SESSION_PREFIX = "#/session/";

/** A link often ends in a slash, or in the punctuation of its sentence. */
const SESSION_ADDRESS = new RegExp(`^${SESSION_PREFIX}([\\w-]+)[^\\w?]*(?:\\?(.*))?$`);

export const START_ADDRESS = "#/";

export function sessionAddress(id: string): string {
  return SESSION_PREFIX + id;
}

/** One stay at an address. */
interface Visit {
  readonly isStart: boolean;
  /** An address that is neither the start's nor a session's is unknown. */
  readonly sessionId?: string;
  readonly parameters: URLSearchParams;
  /** Aborted when the user goes elsewhere. What was asked for here must then no longer move them. */
  readonly signal: AbortSignal;
}

let leaving = new AbortController();

function readAddress(): Visit {
  const [, sessionId, query] = SESSION_ADDRESS.exec(location.hash) ?? [];
  const isStart = START_ADDRESS.startsWith(location.hash);
  return { isStart, sessionId, parameters: new URLSearchParams(query), signal: leaving.signal };
}

export const visit = new Store(readAddress());

addEventListener("hashchange", () => {
  const { isStart, sessionId } = readAddress();
  if (isStart !== visit.value.isStart || sessionId !== visit.value.sessionId) {
    leaving.abort();
    leaving = new AbortController();
  }
  visit.set(readAddress());
});
