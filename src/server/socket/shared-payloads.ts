import type { SessionChange } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";
import type { Reply } from "../graphql/execute";

const MOST_KEPT_CHARACTERS = 8 * 1024 * 1024;
/** What keeping a payload costs beyond its text. */
const OVERHEAD = 200;

type Payload = Reply | "no room";

/**
 * Lets subscribers who asked the same thing share one execution for each event. That is safe because no field under
 * a session's subscription asks more of its caller than whether they may change the session, and a test keeps it so.
 */
export class SharedPayloads {
  /** Payloads go when a feed replaces their record, at a change or a poll. */
  private kept = new WeakMap<SessionRecord, Map<string, Promise<Payload>>>();
  private keptCharacters = 0;

  /** `request` is equal only for subscribers with the same query and variables, and the same right to change the session. */
  async get({ record, version }: SessionChange, request: string, build: () => Promise<Payload>): Promise<Payload> {
    const key = `${version} ${request}`;
    const shared = this.kept.get(record)?.get(key);
    if (!shared) return this.keep(record, key, build());
    // Whoever was building it may have left, or run out of room, before it was done.
    const payload = await shared;
    return payload === "no room" ? build() : payload;
  }

  private async keep(record: SessionRecord, key: string, building: Promise<Payload>): Promise<Payload> {
    if (this.keptCharacters > MOST_KEPT_CHARACTERS) {
      this.kept = new WeakMap();
      this.keptCharacters = 0;
    }
    const payloads = this.kept.get(record) ?? new Map<string, Promise<Payload>>();
    this.kept.set(record, payloads.set(key, building));

    const payload = await building;
    if (payload !== "no room") this.keptCharacters += OVERHEAD + payload.json.length;
    if (payload === "no room" || this.keptCharacters > MOST_KEPT_CHARACTERS) payloads.delete(key);
    return payload;
  }
}
