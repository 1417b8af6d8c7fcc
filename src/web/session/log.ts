// A session's log as the page holds it, with each move written as text.

export type SessionEvent =
  | { readonly type: "created" }
  | { readonly type: "moved"; readonly move: string }
  | { readonly type: "undone" | "redone"; readonly count: number };

/** Its length is the session's version. */
export type Log = readonly SessionEvent[];

/** What the user asks for. */
export type Action =
  | { readonly type: "play"; readonly move: string }
  | { readonly type: "playScript" | "undo" | "redo"; readonly count: number };

/** An action that the page has taken: the version that it was made at, and the events that it adds. */
export interface Press {
  readonly version: number;
  readonly events: readonly Exclude<SessionEvent, { type: "created" }>[];
}

export function isSameEvent(one: SessionEvent, other: SessionEvent): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** Adds what the log lacks of the presses, and stops at one that it contradicts: the server will refuse that. */
export function withPresses(stored: Log, presses: readonly Press[]): Log {
  const log = [...stored];
  for (const { version, events } of presses) {
    const held = log.slice(version, version + events.length);
    if (version > log.length || !held.every((event, index) => isSameEvent(event, events[index]))) break;
    log.push(...events.slice(held.length));
  }
  return log;
}
