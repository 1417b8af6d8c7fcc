import type { Caller } from "../../players/caller";
import type { SessionChange } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";

const MOST_KEPT_CHARACTERS = 8 * 1024 * 1024;
/** What keeping a payload costs beyond its text. */
const OVERHEAD = 200;

/** Gives a message's payload as JSON for this caller, or undefined when it could not be made now. */
export type Render = (caller: Caller) => Promise<string | undefined>;

interface Rendered {
  readonly json: string | undefined;
  /** It is set if the payload may show something of the caller's own, and then nobody else is sent it. */
  readonly onlyFor?: Caller;
}

type ByVersion = Map<number, Promise<Rendered>>;

/** Lets subscribers who asked the same thing share one execution for each event. */
export class SharedPayloads {
  /** Payloads are found by record, request and version. They go when a feed replaces the record, at a change or poll. */
  private kept = new WeakMap<SessionRecord, Map<string, ByVersion>>();
  private keptCharacters = 0;

  /** `request` is equal only for subscribers with the same query and variables, and the same right to change the session. */
  async get(change: SessionChange, request: string, caller: Caller, render: Render): Promise<string | undefined> {
    const shared = this.kept.get(change.record)?.get(request)?.get(change.version);
    const { json, onlyFor } = await (shared ??
      this.keep(change, request, renderWatched(change.record, caller, render)));
    // Whoever was making a shared payload may have left before it was done.
    const isOfUse = !shared || (json !== undefined && (!onlyFor || onlyFor.player?.id === caller.player?.id));
    return isOfUse ? json : render(caller);
  }

  private async keep(
    { record, version }: SessionChange,
    request: string,
    rendering: Promise<Rendered>,
  ): Promise<Rendered> {
    if (this.keptCharacters > MOST_KEPT_CHARACTERS) {
      this.kept = new WeakMap();
      this.keptCharacters = 0;
    }
    const byRequest = this.kept.get(record) ?? new Map<string, ByVersion>();
    const byVersion = byRequest.get(request) ?? new Map<number, Promise<Rendered>>();
    this.kept.set(record, byRequest.set(request, byVersion.set(version, rendering)));

    const rendered = await rendering;
    this.keptCharacters += OVERHEAD + (rendered.json?.length ?? 0);
    if (rendered.json === undefined || this.keptCharacters > MOST_KEPT_CHARACTERS) byVersion.delete(version);
    return rendered;
  }
}

/**
 * Notes what the resolvers ask of the caller. Whether they may change the watched session is part of the request's key.
 * Any other question makes the payload private, so a new field that depends on the caller is safe by default.
 */
async function renderWatched(record: SessionRecord, caller: Caller, render: Render): Promise<Rendered> {
  let onlyFor: Caller | undefined;
  const mayChange: Caller["mayChange"] = (session) => {
    if (session.owner !== record.owner) onlyFor = caller;
    return caller.mayChange(session);
  };
  const watched = new Proxy(caller, {
    get(_, name) {
      if (name === "mayChange") return mayChange;
      onlyFor = caller;
      return Reflect.get(caller, name) as unknown;
    },
  });
  const json = await render(watched);
  return { json, onlyFor };
}
