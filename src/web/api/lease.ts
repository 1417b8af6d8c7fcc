// Chooses the one tab that sends the unsaved moves. Web Locks would do it, but a page over plain HTTP has none.
// Two tabs can hold the lease for a moment, and then the idempotency keys keep a move from being stored twice.
import { v4 as uuid } from "uuid";
import { browserStorage } from "../storage";

const RENEW_MS = 1000;
/** A tab that has crashed or been frozen loses the lease after this long. */
const EXPIRY_MS = 3000;
/** Of tabs that claim at once, the last to write wins. This is the time that it takes for all to see which that was. */
const SETTLE_MS = 200;

const TAB = uuid();

interface Lease {
  readonly tab: string;
  readonly renewedAt: number;
}

let renewal: number | undefined;

addEventListener("pagehide", releaseLease);

export function holdsLease(): boolean {
  return browserStorage.readJson<Lease>("sender")?.tab === TAB;
}

/** Takes the lease if it is free. That is safe at once while no other tab has anything to send. */
export function claimLease(): void {
  const lease = browserStorage.readJson<Lease>("sender");
  if (lease && Math.abs(Date.now() - lease.renewedAt) < EXPIRY_MS) return;
  const write = (): void => browserStorage.writeJson("sender", { tab: TAB, renewedAt: Date.now() });
  write();
  clearInterval(renewal);
  renewal = setInterval(() => holdsLease() && write(), RENEW_MS);
}

/** Claims it when other tabs may be doing the same. `holdsLease` then says who has won. */
export async function contendForLease(): Promise<void> {
  claimLease();
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}

export function releaseLease(): void {
  clearInterval(renewal);
  if (holdsLease()) browserStorage.write("sender", null);
}
