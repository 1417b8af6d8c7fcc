import { createHash } from "node:crypto";
import type { Caller } from "../../players/caller";
import type { SessionChange } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";
import type { OperationRequest } from "../graphql/gate";

const MOST_KEPT_CHARACTERS = 8 * 1024 * 1024;
/** What keeping a payload costs beyond its text. */
const OVERHEAD = 200;

/** Gives a message's payload, as JSON. */
export type Render = (change: SessionChange) => Promise<string>;

type ByVersion = Map<number, Promise<string>>;

/** Lets subscribers who asked the same thing share one execution for each event. */
export class SharedPayloads {
  /** By record, request and version. Payloads go with their record, which a feed replaces at every change and poll. */
  private kept = new WeakMap<SessionRecord, Map<string, ByVersion>>();
  private keptCharacters = 0;

  share({ query, operationName, variables }: OperationRequest, caller: Caller, render: Render): Render {
    let request: string | undefined;
    return (change) => {
      const { record, version } = change;
      // Of the caller, a payload shows only `editable`, which never changes for a session.
      request ??= createHash("sha256")
        .update(JSON.stringify([query, operationName, variables, caller.mayChange(record)]))
        .digest("base64");
      return this.kept.get(record)?.get(request)?.get(version) ?? this.keep(change, request, render(change));
    };
  }

  private async keep({ record, version }: SessionChange, request: string, rendering: Promise<string>): Promise<string> {
    if (this.keptCharacters > MOST_KEPT_CHARACTERS) {
      this.kept = new WeakMap();
      this.keptCharacters = 0;
    }
    const byRequest = this.kept.get(record) ?? new Map<string, ByVersion>();
    const byVersion = byRequest.get(request) ?? new Map<number, Promise<string>>();
    this.kept.set(record, byRequest.set(request, byVersion.set(version, rendering)));

    const payload = await rendering;
    this.keptCharacters += OVERHEAD + payload.length;
    return payload;
  }
}
