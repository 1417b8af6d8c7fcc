import type { IncomingMessage } from "node:http";

export const GRAPHQL_PATH = "/graphql";

/** Express takes the path that a handler is mounted at off `url`, and keeps the whole in `originalUrl`. */
export type MountedRequest = IncomingMessage & { originalUrl?: string };

/**
 * Gives what follows `base` in the request's path, or undefined for a path that is not under it. Nothing is decoded or
 * resolved, so that no other spelling of a path gets past middleware with which an app guards it.
 */
export function pathUnder(base: string, { originalUrl, url }: MountedRequest): string | undefined {
  const [path] = (originalUrl ?? url!).replace(/^https?:\/\/[^/?]*/, "").split("?", 1);
  return path === base || path.startsWith(`${base}/`) ? path.slice(base.length) : undefined;
}

export function isGraphqlPath(path: string | undefined): boolean {
  return path === GRAPHQL_PATH || path === `${GRAPHQL_PATH}/`;
}

/** Gives the request's query string, with its question mark. */
export function searchOf({ url }: IncomingMessage): string {
  return url!.replace(/^[^?]*/, "");
}
