import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { formatCount } from "../limits";
import { Refusal } from "../refusal";
import type { Settings } from "./settings";

/** Counts one operation against an address. */
export type RateLimit = (address: string) => Promise<void> | undefined;

export function createRateLimit({ rateLimit }: Settings): RateLimit {
  if (rateLimit === 0) return () => undefined;
  const limiter = new RateLimiterMemory({ points: rateLimit, duration: 60 });

  return async (address) => {
    await limiter.consume(address).catch(({ msBeforeNext }: RateLimiterRes) => {
      const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
      throw new Refusal(
        "RATE_LIMITED",
        `Too many operations from this address. The limit is ${formatCount(rateLimit)} a minute. Try again in ${retryAfter} s.`,
        { retryAfter },
      );
    });
  };
}

/** Gives the address that a request, or the socket that it opened, counts against. All of a local server's share one. */
export function addressOf(request: IncomingMessage, { local, trustProxy }: Settings): string {
  return local ? "local" : networkOf(proxyAddress(request, (_, hop) => hop < trustProxy) ?? "");
}

/** One IPv6 customer has a whole /64 to choose addresses from, and some proxies add the port of each connection. */
function networkOf(written: string): string {
  const address = ipaddr.isValid(written) ? written : URL.parse(`http://${written}`)?.hostname.replace(/^\[|\]$/g, "");
  if (!address || !ipaddr.isValid(address)) return written;
  return ipaddr.process(address).toByteArray().slice(0, 8).join();
}
