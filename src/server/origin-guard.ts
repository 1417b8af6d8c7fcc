import type { IncomingMessage } from "node:http";
import { quote, Refusal } from "../refusal";
import { isLoopback, originOf, type Settings } from "./settings";

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-original-.*|.*-(real|client|connecting)-ip)$/;

/** Refuses a request that the server was not set up for. */
export function checkOrigin(settings: Settings, request: IncomingMessage): void {
  const { local, allowOrigin } = settings;
  const { origin, host } = request.headers;
  if (local) checkDirect(request);
  if (origin === undefined || allowOrigin.includes("*")) return;

  const page = pageAt(origin);
  if (page && allowOrigin.includes(originOf(page))) return;
  if (page && (local ? isLoopback(page.host) : isOnHost(page, host))) return;
  throw forbidden(
    `Pages on ${quote(origin)} may not call this server. Start it with --allow-origin or --public-url (in code, allowOrigin or publicUrl).`,
  );
}

/**
 * Browsers send cookies unasked, so they count only for the server's own pages and those that `allowOrigin` names.
 * A request that shows no sign of a page is a program's, which has no cookies but its own.
 */
export function mayUseCookies({ allowOrigin }: Settings, request: IncomingMessage): boolean {
  const { origin, referer, host, "sec-fetch-site": site } = request.headers;
  const isMarkedForeign = site === "cross-site" || site === "same-site";
  const from = origin ?? referer;
  if (from === undefined) return !isMarkedForeign;

  const page = pageAt(from);
  if (!page) return false;
  if (allowOrigin.includes(originOf(page))) return true;
  // Anyone on the network can forge a page on the plain HTTP side of a host.
  const isDowngraded = page.protocol !== "https:" && (cameOverTls(request) || allowOrigin.includes(`https://${host}`));
  return isOnHost(page, host) && !isMarkedForeign && !isDowngraded;
}

/** A local server trusts every caller, so it must not be reachable through a proxy or a rebound DNS name. */
function checkDirect({ headers, httpVersion }: IncomingMessage): void {
  const { host = "" } = headers;
  const header = Object.keys(headers).find((name) => PROXY_HEADER.test(name));
  if (header) {
    throw forbidden(`This server is local, and ${quote(header)} is a proxy's header. Start it with --trust-proxy.`);
  }
  // A bare proxy_pass in nginx adds no header and rewrites Host. Only its version of HTTP tells it from a client.
  if (httpVersion === "1.0") {
    throw forbidden(
      "This server is local, and the request is in HTTP/1.0, as a proxy's is. Start it with --public-url.",
    );
  }
  if (!isLoopback(host)) {
    throw forbidden(`This server is local, and the Host ${quote(host)} is not loopback. Start it with --public-url.`);
  }
}

/** Apollo iOS gives the socket's own address as its origin. */
function pageAt(origin: string): URL | null {
  return URL.parse(origin.replace(/^ws(s?):/, "http$1:"));
}

/** `Host` may name the port even where it is the default. */
function isOnHost(page: URL, host = ""): boolean {
  return page.host === URL.parse(`${page.protocol}//${host}`)?.host;
}

function cameOverTls({ socket, headers }: IncomingMessage): boolean {
  return "encrypted" in socket || /^(https|wss)\b/.test(String(headers["x-forwarded-proto"]));
}

function forbidden(message: string): Refusal {
  return new Refusal("FORBIDDEN", message);
}
