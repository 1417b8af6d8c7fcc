import type { Refusal } from "../refusal";

/** One operation, as the queues and the memory account know it: whose it is, and whether it has been told to stop. */
export class Requester {
  /** It is unique among all addresses. The guests at one address count as one player. */
  player: string;
  stopped?: Refusal;
  /** An `AbortSignal` would do this job, but costs more to make and to listen to than a subscriber's whole message. */
  private listeners?: Set<(reason: Refusal) => void>;

  constructor(readonly address: string) {
    this.player = address;
  }

  belongsTo(playerId: string | undefined): void {
    if (playerId) this.player = `${this.address} ${playerId}`;
  }

  /** Ends its waits, and refuses any further ones. */
  stop(reason: Refusal): void {
    this.stopped ??= reason;
    this.listeners?.forEach((listener) => listener(reason));
  }

  /** Gives a function that removes the listener. */
  onStop(listener: (reason: Refusal) => void): () => void {
    const listeners = (this.listeners ??= new Set()).add(listener);
    return () => listeners.delete(listener);
  }
}
