import { Allowance } from "../../concurrency/allowance";
import { limits } from "../../limits";

const MEBIBYTE = 1024 * 1024;

/**
 * The account of all that callers make a server hold. Its shares are apart, so that neither a slow upload nor an
 * idle subscription keeps other work out. With the cache of sessions they fit in a heap of 512 MB.
 */
export class Memory {
  /** Large requests as bytes, from before the first is read until they are parsed. These are outside the heap. */
  readonly uploads = new Allowance(160 * MEBIBYTE);
  /** Parsed requests, replies being built and replies that are not read yet. */
  readonly operations = new Allowance(224 * MEBIBYTE);
  /** What subscriptions keep between their messages. */
  readonly subscriptions = new Allowance(96 * MEBIBYTE);
}

/** These are estimates, taken from the heap of Node.js 20 and rounded up. */
export const bytesFor = {
  /** Text may take two bytes a character, and a copy of it is made when it is read. */
  request: (bytes: number): number => 8 * 1024 + 4 * bytes,
  /** A value in the variables is held both as it was sent and as it was checked. */
  values: (count: number): number => 64 * count,
  /** A node of a parsed query, with its place in the text. */
  nodes: (count: number): number => 250 * count,
  /** A unit of cost stands for about one value of a reply, or for a piece of a log or a puzzle that was read for it. */
  cost: (units: number): number => 128 * units,
  subscription: 5 * 1024,
};

export const DEAREST_REPLY_BYTES = bytesFor.cost(limits.cost);

/** A reply up to this size is built and sent without asking for room. */
export const SMALL_REPLY_BYTES = 64 * 1024;

/** A request up to this size is read at once, and the operating system's buffers hold about as much anyway. */
export const SMALL_REQUEST_BYTES = 16 * 1024;
