const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const REMEMBERED = 128;

/**
 * Tells which of one socket's message ids can serve as idempotency keys. After a reconnect, a client sends each
 * unanswered mutation again under its id. A counter starts anew with each client, so only a UUID names one call.
 */
export class MessageIds {
  private readonly recent = new Set<string>();

  /** The protocol lets a client use an id again once it is answered, and that is a new call. */
  keyFor(id: string): string | undefined {
    if (!UUID.test(id)) return undefined;
    const isReused = this.recent.delete(id);
    this.recent.add(id);
    if (this.recent.size > REMEMBERED) this.recent.delete(this.recent.values().next().value!);
    return isReused ? undefined : id;
  }
}
