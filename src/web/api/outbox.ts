// Sends presses and new sessions one at a time, in the order given, each under one idempotency key until its outcome
// is known. Requests that travelled together could arrive in any order.
import { v4 as uuid } from "uuid";
import type { Press } from "../session/log";
import { Emitter, saved } from "../store";
import { connection } from "./connection";
import { type Details, Failure } from "./failure";
import { identity } from "./identity";
import type { Call } from "./post";
import { sendAsPlayer } from "./send";

export interface Made {
  readonly id: string;
}

interface Command {
  /** A mutation whose field is named `change`. The outbox adds the variable `$key`, for its `idempotencyKey`. */
  readonly call: Call<{ change: { session: Made } | null }>;
  /** The session that is played or forked. */
  readonly sessionId?: string;
  /** Missing when the command makes a session. */
  readonly press?: Press;
}

export interface Entry {
  readonly command: Command;
  readonly key: string;
  readonly wanted: AbortController;
  readonly outcome: Promise<Made | undefined>;
}

/** A press that the server refused, and those behind it, which were made in the belief that it would be stored. */
export interface Loss {
  readonly sessionId: string;
  readonly presses: readonly Press[];
  readonly code: string;
  readonly details: Details;
}

/** These are the tab's own, so that two tabs never send the same list, and they survive a reload. */
const kept = { outbox: saved("sessionStorage", "outbox"), losses: saved("sessionStorage", "losses") };

/** Emitted for each command that the server has answered, just before it leaves the outbox. */
export const settled = new Emitter<Command & { readonly isStored: boolean }>();

addEventListener("beforeunload", (event) => {
  if (unsavedPresses(connection.value.outbox).length > 0) event.preventDefault();
});

export function unsavedPresses(outbox: readonly Entry[], sessionId?: string): Press[] {
  const commands = outbox.map(({ command }) => command);
  return commands.flatMap((command) => ((sessionId ?? command.sessionId) === command.sessionId && command.press) || []);
}

/** A press that is refused becomes a loss. */
export function submitPress(command: Command): void {
  enqueue(command, uuid());
}

/** Asking again for a session that is on its way makes no second one, and only the last of them waits for a token. */
export function submitNewSession(command: Command): Promise<Made | undefined> {
  const isSame = ({ command: { call } }: Entry): boolean => JSON.stringify(call) === JSON.stringify(command.call);
  if (identity.value.trouble) abandon((entry) => !entry.command.press);
  return (connection.value.outbox.find(isSame) ?? enqueue(command, uuid())).outcome;
}

/** Takes up what was in the outbox when the page was last unloaded, and gives the sessions that are being made. */
export function resume(): Promise<Made | undefined>[] {
  connection.update({ losses: JSON.parse(kept.losses.read() ?? "[]") as Loss[] });
  const entries = JSON.parse(kept.outbox.read() ?? "[]") as Entry[];
  return entries
    .map(({ command, key }) => enqueue(command, key))
    .flatMap(({ command, outcome }) => (command.press ? [] : outcome));
}

/** Stops sending these. One that is on its way may still arrive. */
export function abandon(isUnwanted: (entry: Entry) => boolean): void {
  for (const entry of connection.value.outbox.filter(isUnwanted)) entry.wanted.abort();
  keepOutbox(connection.value.outbox.filter(({ wanted }) => !wanted.signal.aborted));
}

export function dismiss(loss: Loss): void {
  keepLosses(connection.value.losses.filter((other) => other !== loss));
}

function enqueue(command: Command, key: string): Entry {
  const { outbox } = connection.value;
  const turn = Promise.allSettled([outbox.at(-1)?.outcome]);
  const entry: Entry = { command, key, wanted: new AbortController(), outcome: turn.then(() => deliver(entry)) };
  keepOutbox([...outbox, entry]);
  return entry;
}

async function deliver(entry: Entry): Promise<Made | undefined> {
  const { command, key, wanted } = entry;
  try {
    const call = { ...command.call, variables: { ...command.call.variables, key } };
    const { change } = await sendAsPlayer(call, wanted.signal);
    settled.emit({ ...command, isStored: true });
    return change?.session;
  } catch (thrown) {
    if (!command.press) throw thrown;
    if (!wanted.signal.aborted) lose(command, Failure.from(thrown));
  } finally {
    abandon((other) => other === entry);
  }
}

function lose(command: Command, { code, details }: Failure): void {
  const sessionId = command.sessionId!;
  const { outbox, losses } = connection.value;
  keepLosses([...losses, { sessionId, presses: unsavedPresses(outbox, sessionId), code, details }]);
  settled.emit({ ...command, isStored: false });
  abandon((entry) => entry.command.sessionId === sessionId);
}

function keepOutbox(outbox: readonly Entry[]): void {
  kept.outbox.write(JSON.stringify(outbox.map(({ command, key }) => ({ command, key }))));
  connection.update({ outbox });
}

function keepLosses(losses: readonly Loss[]): void {
  kept.losses.write(JSON.stringify(losses));
  connection.update({ losses });
}
