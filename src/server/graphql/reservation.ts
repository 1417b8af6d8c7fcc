import { unitsFor } from "../../api/cost/price";
import { Allowance } from "../../concurrency/allowance";
import type { Hold } from "../../concurrency/holders";
import type { Requester } from "../../concurrency/requester";
import { limits } from "../../limits";

const MEBIBYTE = 1024 * 1024;

/** A request up to this size is read at once, and the operating system's buffers hold about as much anyway. */
export const SMALL_REQUEST_BYTES = 16 * 1024;
/** A reply up to this size is built and sent without asking for room. */
export const SMALL_REPLY_BYTES = 64 * 1024;

/** These are estimates, taken from the heap of Node.js 20 and rounded up. */
export const bytesFor = {
  /** Text may take two bytes a character, and a copy of it is made when it is read. */
  request: (bytes: number): number => 8 * 1024 + 4 * bytes,
  text: (characters: number): number => 2 * characters,
  /** A value in the variables is held both as it was sent and as it was checked. */
  values: (count: number): number => 64 * count,
  /** A node of a parsed query, with its location in the text. */
  nodes: (count: number): number => 250 * count,
  /** A unit of cost stands for about one value of a reply, or for a piece of a log or a puzzle that was read for it. */
  cost: (units: number): number => 128 * units,
  subscription: 5 * 1024,
};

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

/**
 * All the memory of one operation, or of a socket's own buffers. Nothing else changes the account. Its methods stand
 * in the order of the phases: uploading, parsing, replying, sending and, for a subscription, idling.
 */
export class Reservation {
  private readonly upload: Hold;
  private readonly work: Hold;
  private readonly idle: Hold;
  private parsedBytes = 0;

  constructor(
    private readonly memory: Memory,
    requester: Requester,
  ) {
    this.upload = { requester, bytes: 0 };
    this.work = { requester, bytes: 0 };
    this.idle = { requester, bytes: 0 };
  }

  async waitToUpload(bytes: number): Promise<void> {
    await this.memory.uploads.waitToGrow({ hold: this.upload, bytes });
    this.memory.uploads.awaitClient(this.upload, bytes);
  }

  uploaded(bytes: number): void {
    this.memory.uploads.set(this.upload, bytes);
  }

  /** Takes room for the most that this many bytes can need, so that parsing never has to be undone. */
  waitToParse(bytes: number): Promise<void> {
    const growth = { hold: this.work, bytes: mostNeeded(bytes, bytes), lasting: bytesFor.request(bytes) };
    return this.memory.operations.waitToGrow(growth);
  }

  /** Once the JSON is parsed, the length of its query shows that less is needed. */
  foundQuery(bytes: number, queryLength: number): void {
    this.memory.operations.set(this.work, mostNeeded(bytes, queryLength));
  }

  parsed(bytes: number): void {
    this.parsedBytes = bytes;
    this.uploaded(0);
  }

  /** It holds no reply yet, so it gives back what it has beyond its request before it waits. */
  async waitToReply(replyBytes: number): Promise<void> {
    const hasRoom = this.tryToReply(replyBytes);
    this.memory.operations.set(this.work, this.parsedBytes + (hasRoom ? replyBytes : 0));
    if (!hasRoom) await this.waitToGrowReply(replyBytes);
  }

  waitToGrowReply(replyBytes: number): Promise<void> {
    return this.memory.operations.waitToGrow({ hold: this.work, bytes: this.parsedBytes + replyBytes });
  }

  /** Counts this much for a reply that is being built, if there is room. One that cannot wait may pass those who do. */
  tryToReply(replyBytes: number, canWait = true): boolean {
    // A small reply is finished in a moment, so refusing it would free nothing.
    if (replyBytes <= SMALL_REPLY_BYTES) return true;
    const { operations } = this.memory;
    const growth = { hold: this.work, bytes: this.parsedBytes + replyBytes };
    return !(canWait && operations.wouldJumpQueue(growth)) && operations.tryToGrow(growth);
  }

  /** From now on it holds only bytes that wait for their reader. */
  sending(bytes: number): void {
    if (bytes > 0) this.memory.operations.awaitClient(this.work, bytes);
    else this.sent();
  }

  sent(): void {
    this.parsedBytes = 0;
    this.memory.operations.set(this.work, 0);
  }

  tryToIdle(bytes: number): boolean {
    return this.memory.subscriptions.tryToGrow({ hold: this.idle, bytes });
  }

  release(): void {
    this.uploaded(0);
    this.sent();
    this.memory.subscriptions.set(this.idle, 0);
  }
}

/** A request is either mostly values and nodes, or mostly text that its resolvers will read. */
function mostNeeded(bytes: number, queryLength: number): number {
  const values = bytesFor.values(Math.min(bytes / 2, limits.jsonValues));
  const nodes = bytesFor.nodes(Math.min(queryLength, limits.queryTokens + 2 * limits.querySelections));
  return bytesFor.request(bytes) + Math.max(values + nodes, bytesFor.cost(unitsFor.reading(bytes)));
}
