// The presses that the server has not stored. They belong to the player who made them: they are kept in the browser's
// storage under that player's id, and every tab shows them for as long as the browser is that player.
import { v4 as uuid } from "uuid";
import type { Press } from "../session/log";
import { Namespace } from "../storage";
import { Emitter, Store } from "../store";
import { type Details, Failure } from "./failure";
import { identity, ownerOf, syncKey, withIdentity } from "./identity";
import { claimLease } from "./lease";

export interface Entry {
  /** The idempotency key. */
  readonly key: string;
  readonly owner: string;
  readonly order: number;
  readonly sessionId: string;
  readonly press: Press;
  /** A press that the server has refused stays until the user dismisses it. */
  readonly refusal?: Refusal;
}

interface Refusal {
  /** Of the press that was refused. Those behind it, made in the belief that it would be stored, go with it. */
  readonly key: string;
  readonly code: string;
  readonly details: Details;
}

export interface Loss extends Refusal {
  readonly sessionId: string;
  readonly presses: readonly Press[];
}

/** An item for each press, so that two tabs never overwrite each other's. */
const storage = new Namespace("localStorage", "puzzle-sessions.press.");

/** The present identity's, oldest first. */
export const outbox = new Store<readonly Entry[]>(readEntries());

/** Emitted in every tab for each press that the server has answered, just before `outbox` shows that. */
export const settled = new Emitter<Entry & { readonly isStored: boolean }>();

identity.listen(refresh);
addEventListener("storage", refresh);
addEventListener("focus", refresh);

export function unsavedEntries(entries: readonly Entry[], sessionId?: string): Entry[] {
  return entries.filter((entry) => !entry.refusal && entry.sessionId === (sessionId ?? entry.sessionId));
}

export function lossesIn(entries: readonly Entry[]): Loss[] {
  const pressesLostWith = (key: string): Press[] =>
    entries.filter(({ refusal }) => refusal?.key === key).map(({ press }) => press);
  return entries.flatMap(({ key, sessionId, refusal }) =>
    refusal?.key === key ? { ...refusal, sessionId, presses: pressesLostWith(key) } : [],
  );
}

export function addPress(sessionId: string, press: Press, key = uuid()): void {
  const { signal } = identity.value;
  syncKey();
  const owner = ownerOf(identity.value);
  if (signal.aborted || owner === undefined) throw new Failure("TOKEN_NEEDED");

  // The clock orders the presses of different tabs, and may have been set back.
  const order = Math.max(Date.now(), (outbox.value.at(-1)?.order ?? 0) + 1);
  claimLease();
  storage.writeJson(key, { key, owner, order, sessionId, press } satisfies Entry);
  refresh();
}

export function markRefused({ key, sessionId }: Entry, { code, details }: Failure): void {
  for (const entry of unsavedEntries(readEntries(), sessionId)) {
    storage.writeJson(entry.key, { ...entry, refusal: { key, code, details } } satisfies Entry);
  }
  refresh();
}

export function dismiss(loss: Loss): void {
  discard(outbox.value.filter(({ refusal }) => refusal?.key === loss.key));
}

export function discard(entries: readonly Entry[]): void {
  for (const { key } of entries) storage.write(key, null);
  refresh();
}

/** Waits until the presses made so far in a session are stored. It is abandoned if one of them is refused. */
export async function untilStored(sessionId: string, wanted: AbortSignal): Promise<void> {
  const waiting = withIdentity(wanted);
  const keys = new Set(unsavedEntries(outbox.value, sessionId).map(({ key }) => key));
  const left = (): Entry[] => outbox.value.filter(({ key }) => keys.has(key));
  while (unsavedEntries(left()).length > 0 && !waiting.aborted) await outbox.next(waiting);
  if (waiting.aborted || left().length > 0) throw new Failure("ABANDONED");
}

/** Counts the presses that wait for someone else to sign in again. */
export function countOthersUnsaved(): number {
  return unsavedEntries(readAll()).filter(({ owner }) => owner !== ownerOf(identity.value)).length;
}

function readAll(): Entry[] {
  return storage.names().flatMap((key) => storage.readJson<Entry>(key) ?? []);
}

function readEntries(): Entry[] {
  const own = readAll().filter(({ owner }) => owner === ownerOf(identity.value));
  return own.sort((a, b) => a.order - b.order);
}

function refresh(): void {
  // Presses that went with a sign-out in another tab must not be taken for stored.
  syncKey();
  const entries = readEntries();
  if (JSON.stringify(entries) === JSON.stringify(outbox.value)) return;

  const now = new Map(entries.map((entry) => [entry.key, entry]));
  for (const entry of unsavedEntries(outbox.value)) {
    const left = now.get(entry.key);
    if (entry.owner === ownerOf(identity.value) && (!left || left.refusal)) settled.emit({ ...entry, isStored: !left });
  }
  outbox.set(entries);
}
