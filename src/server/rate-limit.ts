import { LRUCache } from "lru-cache";
import { formatCount } from "../limits";
import { Refusal } from "../refusal";

const MINUTE_MS = 60_000;

/** Counts one operation against an address, or refuses it. */
export type RateLimit = (address: string) => void;

/** Each address has a token bucket, which holds a minute's operations and refills continuously. 0 is no limit. */
export function createRateLimit(perMinute: number): RateLimit {
  if (perMinute === 0) return () => {};
  const buckets = new LRUCache<string, { tokens: number; at: number }>({ max: 100_000 });
  const perMillisecond = perMinute / MINUTE_MS;

  return (address) => {
    const now = performance.now();
    const last = buckets.get(address);
    const tokens = last ? Math.min(perMinute, last.tokens + (now - last.at) * perMillisecond) : perMinute;
    if (tokens >= 1) return void buckets.set(address, { tokens: tokens - 1, at: now });

    const retryAfter = Math.ceil((1 - tokens) / perMillisecond / 1_000);
    throw new Refusal(
      "RATE_LIMITED",
      `Too many operations from this address. The limit is ${formatCount(perMinute)} a minute. Try again in ${retryAfter} s.`,
      { retryAfter },
    );
  };
}
