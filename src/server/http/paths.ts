import type { IncomingMessage } from "node:http";
import { quote } from "../../refusal";

export const GRAPHQL_PATH = "/graphql";

/** Express moves the path that a handler is mounted at from `url` to `baseUrl`, and keeps the whole in `originalUrl`. */
export type MountedRequest = IncomingMessage & { originalUrl?: string; baseUrl?: string; params?: object };

/**
 * Gives what follows `base` in the request's path, or undefined for a path that is not under it. Nothing is decoded or
 * resolved, so that no other spelling of a path gets past middleware with which an app guards it.
 */
export function pathUnder(base: string, { originalUrl, url }: MountedRequest): string | undefined {
  const [path] = (originalUrl ?? url!).replace(/^https?:\/\/[^/?]*/, "").split("?", 1);
  return path === base || path.startsWith(`${base}/`) ? path.slice(base.length) : undefined;
}

/** `upgrade` knows nothing of a mount, so an API that followed one would serve HTTP and silently take no sockets. */
export function mountError(base: string, { baseUrl: mount, params = {} }: MountedRequest): Error | undefined {
  // A pattern such as "*" has parameters, and matches the app's addresses as well as the API's.
  if (!mount || Object.keys(params).length > 0) return undefined;
  const [outer, inner] = [mount, base].map((path) => `${path.toLowerCase()}/`).sort();
  if (base !== "" && inner.startsWith(outer)) return undefined;
  return new Error(
    `The API is mounted at ${quote(mount)}, but its path is "${base || "/"}". Give createApi the whole path.`,
  );
}

export function isGraphqlPath(path: string | undefined): boolean {
  return path === GRAPHQL_PATH || path === `${GRAPHQL_PATH}/`;
}

/** Gives the request's query string, with its question mark. */
export function searchOf({ url }: IncomingMessage): string {
  return url!.replace(/^[^?]*/, "");
}
