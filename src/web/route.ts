import { Store } from "./store";

/** A session has three pages: its board, the invitation to join it, and its owner's table of those who did. */
type SessionView = "session" | "join" | "lesson";

/**
 * A session's id is all that it takes to read it, so it goes in the fragment, which no proxy logs.
 * A link often ends in a slash, or in the punctuation of its sentence.
 */
const SESSION_ADDRESS = /^#\/(session|join|lesson)\/([\w-]+)[^\w?]*(?:\?(.*))?$/;

export const START_ADDRESS = "#/";

export function sessionAddress(id: string): string {
  return `#/session/${id}`;
}

export function joinAddress(id: string): string {
  return `#/join/${id}`;
}

export function lessonAddress(id: string): string {
  return `#/lesson/${id}`;
}

/** One stay at an address. */
interface Visit {
  readonly isStart: boolean;
  /** An address that is neither the start's nor a session's is unknown. */
  readonly sessionId?: string;
  readonly view?: SessionView;
  readonly parameters: URLSearchParams;
  /** Aborted when the user goes elsewhere. What was asked for here must then no longer move them. */
  readonly signal: AbortSignal;
}

let leaving = new AbortController();

function readAddress(): Visit {
  const [, view, sessionId, query] = SESSION_ADDRESS.exec(location.hash) ?? [];
  const isStart = START_ADDRESS.startsWith(location.hash);
  const parameters = new URLSearchParams(query);
  return { isStart, sessionId, view: view as SessionView | undefined, parameters, signal: leaving.signal };
}

export const visit = new Store(readAddress());

addEventListener("hashchange", () => {
  const { isStart, sessionId, view } = readAddress();
  if (isStart !== visit.value.isStart || sessionId !== visit.value.sessionId || view !== visit.value.view) {
    leaving.abort();
    leaving = new AbortController();
  }
  visit.set(readAddress());
});
