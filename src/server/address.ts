import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Logger } from "pino";
import proxyAddress from "proxy-addr";
import type { Settings } from "./settings";

/** Gives the address that a request, or the socket that it opened, counts against. All of a local server's share one. */
export type AddressOf = (request: IncomingMessage) => string;

export function createAddressOf({ local, trustProxy }: Settings, logger: Logger): AddressOf {
  if (local) return () => "local";
  let shouldWarn = trustProxy === 0;

  return (request) => {
    if (shouldWarn && request.headers["x-forwarded-for"] !== undefined) {
      shouldWarn = false;
      logger.warn(
        "A request has X-Forwarded-For, which is ignored. If a proxy is in front, all its callers share one address's limits. Start the server with --trust-proxy (in code, trustProxy: 1).",
      );
    }
    return networkOf(proxyAddress(request, (_, hop) => hop < trustProxy) ?? "");
  };
}

/** One IPv6 customer has a whole /64 to choose addresses from, and some proxies add the port of each connection. */
function networkOf(written: string): string {
  const address = ipaddr.isValid(written) ? written : URL.parse(`http://${written}`)?.hostname.replace(/^\[|\]$/g, "");
  if (!address || !ipaddr.isValid(address)) return written;
  return ipaddr.process(address).toByteArray().slice(0, 8).join();
}
