import { v4 as uuid } from "uuid";
import type { Command, Head } from "../api/commands";
import { Failure } from "../api/failure";

interface Listener {
  onHead(head: Head): void;
  onFailure(failure: Failure): void;
}

/** Sends commands one at a time, since requests that travel together may arrive in any order. */
export function createCommandQueue(sessionId: string, listener: Listener): (command: Command) => void {
  const waiting: Command[] = [];

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      try {
        const { change } = await waiting[0]({ sessionId, idempotencyKey: uuid() });
        if (change) listener.onHead(change.session);
      } catch (thrown) {
        const failure = Failure.from(thrown);
        listener.onFailure(failure);
        // Later moves were chosen in the belief that this one would be made.
        if (failure.code !== "ILLEGAL_MOVE") waiting.length = 0;
      }
      waiting.shift();
    }
  }

  return (command) => {
    if (waiting.push(command) === 1) void drain();
  };
}
