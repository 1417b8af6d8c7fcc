import type { IncomingMessage } from "node:http";
import { quote, Refusal } from "../refusal";
import { isLoopback, originOf, type Settings } from "./settings";

/**
 * Refuses a request that the server was not set up for. A local server trusts every caller,
 * so it must not be reachable through a proxy, a rebound DNS name or someone else's page.
 */
export function checkOrigin({ local, allowOrigin }: Settings, { headers }: IncomingMessage): void {
  const { host = "", origin } = headers;
  if (local && (headers.forwarded !== undefined || headers["x-forwarded-for"] !== undefined)) {
    throw forbidden("This server is local, and the request came through a proxy. Start it with --trust-proxy.");
  }
  if (local && !isLoopback(host)) {
    throw forbidden(`This server is local, and the Host ${quote(host)} is not loopback. Start it with --public-url.`);
  }
  if (origin === undefined || allowOrigin.includes("*")) return;

  // Apollo iOS gives the socket's own address as its origin, and names the port in `Host` even where it is the default.
  const page = URL.parse(origin.replace(/^ws(s?):/, "http$1:"));
  if (page && allowOrigin.includes(originOf(page))) return;
  if (page && (local ? isLoopback(page.host) : page.host === URL.parse(`${page.protocol}//${host}`)?.host)) return;
  throw forbidden(`Pages on ${quote(origin)} may not call this server. Start it with --allow-origin or --public-url.`);
}

function forbidden(message: string): Refusal {
  return new Refusal("FORBIDDEN", message);
}
