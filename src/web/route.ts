/** A session's id is all that it takes to read it, so it goes in the fragment, which no proxy logs. */
const SESSION_PREFIX = "#/session/";

export const START_ADDRESS = "#/";

export function sessionAddress(id: string): string {
  return SESSION_PREFIX + id;
}

export function sessionInAddress(): string | undefined {
  return location.hash.startsWith(SESSION_PREFIX) ? location.hash.slice(SESSION_PREFIX.length) : undefined;
}
