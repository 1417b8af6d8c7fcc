const KEY = "puzzle-sessions.token";

/** Stands in where the browser forbids storage, until the tab closes. */
let unsaved: string | null = null;

/** Read afresh each time, so that all tabs are one player. */
export function readToken(): string | null {
  try {
    return localStorage.getItem(KEY) ?? unsaved;
  } catch {
    return unsaved;
  }
}

export function writeToken(token: string | null): void {
  unsaved = null;
  try {
    if (token === null) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, token);
  } catch {
    unsaved = token;
  }
}

export function authorization(token = readToken()): Record<string, string> {
  return token === null ? {} : { authorization: `Bearer ${token}` };
}
