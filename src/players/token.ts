import { createHash, randomBytes } from "node:crypto";

const APP_PREFIX = "app:";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Whether `newToken` could have made it. */
export function hasOurForm(token: string): boolean {
  return /^[\w-]{43}$/.test(token);
}

/** A token is 256 random bits, so a slow, salted hash would add nothing. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/**
 * A player of an app's login has no token of ours, and is stored with this in place of a hash. So they are unique,
 * found and removed as any player is. No token leads to them, because a hash has no colon.
 */
export function standInFor(appId: string | number): string {
  return APP_PREFIX + appId;
}

export function isStandIn(tokenHash: string): boolean {
  return tokenHash.startsWith(APP_PREFIX);
}
