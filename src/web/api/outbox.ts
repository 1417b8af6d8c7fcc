import type { ResultOf } from "gql.tada";
import { v4 as uuid } from "uuid";
import { saved, Store } from "../store";
import { obstacleIn, overdue, OVERDUE_MS, retryNow } from "./connection";
import { Failure } from "./failure";
import { graphql } from "./graphql";
import type { Call } from "./post";
import { sendForReply } from "./send";

/** All of a session that can change. */
export const Head = graphql(`
  fragment Head on Session {
    id
    title
    version
    canUndo
    canRedo
  }
`);
export type Head = ResultOf<typeof Head>;

/** A mutation whose field is named `change`. The outbox adds the variable `$key`, for its `idempotencyKey`. */
export interface Command {
  readonly type: "move" | "rename" | "delete" | "create";
  /** Missing when the command makes a session. */
  readonly sessionId?: string;
  readonly call: Call<unknown>;
  /** Set for a move that may well be illegal by the time its turn comes, through no mistake of the player's. */
  readonly ifLegal?: boolean;
  /** Works out the variables that depend on the commands before it. It is called when this one's turn comes. */
  readonly complete?: () => Promise<object>;
}

interface Entry {
  command: Command;
  readonly key: string;
  readonly givenAt: number;
  readonly wanted: AbortController;
  readonly outcome: Promise<Head | undefined>;
}

/** It is the tab's own, so that two tabs never send the same list, and it survives a reload. */
const kept = saved("sessionStorage", "outbox");

/** The commands whose outcome is not yet known, oldest first. */
export const pending = new Store<readonly Entry[]>([]);

/** The last command that the server carried out, with the session as it then was. */
export const carriedOut = new Store<{ command: Command; head?: Head } | undefined>(undefined);

/** Sends a command, under one key, until its outcome is known. It fails only if nothing was stored. */
export function submit(command: Command): Promise<Head | undefined> {
  const last = aheadOf(command).at(-1);
  if (last && repeats(command, last)) {
    retryNow();
    return last.outcome;
  }
  if (command.type === "delete") {
    abandon(pending.value.filter((entry) => entry.command.sessionId === command.sessionId));
  }
  return enqueue(command, uuid()).outcome;
}

/** Takes up the commands that were pending when the page was last unloaded. */
export function resume(): readonly Entry[] {
  const entries = JSON.parse(kept.read() ?? "[]") as Pick<Entry, "command" | "key">[];
  return entries.map(({ command, key }) => enqueue(command, key));
}

/** Someone who asks again for what is overdue is trying again. Only a quick second move is a move of its own. */
function repeats(command: Command, last: Entry): boolean {
  const isSame = JSON.stringify(command.call) === JSON.stringify(last.command.call);
  const isOverdue = performance.now() - last.givenAt > OVERDUE_MS || obstacleIn(overdue.value) !== undefined;
  return isSame && (command.type !== "move" || isOverdue);
}

/** Requests that travel together may arrive in any order, so a session's moves go one at a time, as do its titles. */
function aheadOf({ type, sessionId }: Command): Entry[] {
  return pending.value.filter(({ command }) => command.type === type && command.sessionId === sessionId);
}

function enqueue(command: Command, key: string): Entry {
  const turn = Promise.allSettled([aheadOf(command).at(-1)?.outcome]);
  const entry: Entry = {
    command,
    key,
    givenAt: performance.now(),
    wanted: new AbortController(),
    outcome: turn.then(() => deliver(entry)).finally(() => keep(pending.value.filter((other) => other !== entry))),
  };
  keep([...pending.value, entry]);
  return entry;
}

async function deliver(entry: Entry): Promise<Head | undefined> {
  const { complete, ...command } = entry.command;
  try {
    if (complete) {
      command.call = { ...command.call, variables: { ...command.call.variables, ...(await complete()) } };
      entry.command = command;
      keep(pending.value);
    }
    const call = { ...command.call, variables: { ...command.call.variables, key: entry.key } };
    // An error deeper in the reply still means that the command was carried out.
    const { change } = (await sendForReply(call, entry.wanted.signal)).data as { change: { session?: Head } | null };
    carriedOut.set({ command, head: change?.session });
    return change?.session;
  } catch (thrown) {
    const isIllegal = Failure.from(thrown).code === "ILLEGAL_MOVE";
    if (isIllegal && command.ifLegal) return undefined;
    // Later moves were chosen in the belief that this one would be made. An illegal one is only a slip.
    if (command.type === "move" && !isIllegal) abandon(aheadOf(command));
    throw thrown;
  }
}

function abandon(entries: readonly Entry[]): void {
  for (const { wanted } of entries) wanted.abort();
}

function keep(entries: readonly Entry[]): void {
  pending.set(entries);
  // A command that is still to be completed cannot be saved, and those after it make no sense without it.
  const incomplete = entries.findIndex(({ command }) => command.complete);
  const savable = incomplete === -1 ? entries : entries.slice(0, incomplete);
  kept.write(JSON.stringify(savable.map(({ command, key }) => ({ command, key }))));
}
