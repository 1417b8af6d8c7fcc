import { limits } from "../limits";
import { Refusal, stopping } from "../refusal";

/** A request up to this size is always let in, so that large ones cannot crowd out play. */
const SMALL_REQUEST_BYTES = 16 * 1024;
const BYTES_PER_PARSED_CHARACTER = 50;

type Release = () => void;

/** Keeps count of the operations in progress: stopping waits for them, and the heap has to hold them. */
export class Traffic {
  private unanswered = 0;
  private reservedBytes = 0;
  private onIdle?: () => void;

  checkOpen(): void {
    if (this.onIdle) throw stopping();
  }

  accept(): Release {
    this.checkOpen();
    this.unanswered++;
    return () => {
      if (--this.unanswered === 0) this.onIdle?.();
    };
  }

  reserveMemory(requestBytes: number, query: string): Release {
    if (requestBytes <= SMALL_REQUEST_BYTES) return () => {};
    // Past this length, a query within the limit on tokens is mostly strings.
    const bytes = requestBytes + BYTES_PER_PARSED_CHARACTER * Math.min(query.length, 2 * limits.queryTokens);
    if (this.reservedBytes + bytes > limits.largeRequestsMemory) {
      throw new Refusal("RATE_LIMITED", "Too many large requests are being served at once. Try again shortly.", {
        retryAfter: 1,
      });
    }
    this.reservedBytes += bytes;
    return () => void (this.reservedBytes -= bytes);
  }

  /** Refuses new operations, and resolves when the rest are answered. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (this.unanswered === 0) resolve();
    });
  }
}
