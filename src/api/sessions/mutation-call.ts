import type { GraphQLResolveInfo } from "graphql";
import { createParameterDecorator } from "type-graphql";
import type { Draft } from "../../sessions/drafts";
import type { Command } from "../../sessions/reducer";
import type { SessionChange } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";
import type { PendingWrite, WriteRequest } from "../../sessions/write-request";
import type { Context } from "../context";
import { estimateReply } from "../cost/estimate";
import { QUICK_REPLY } from "../cost/price";
import { SessionChangeView } from "./session-change";
import { storedBytes } from "./stored-bytes";

interface SharedArgs {
  readonly expectedVersion?: number | null;
  readonly idempotencyKey?: string | null;
}

/** Runs one mutation field. It handles the arguments that all mutations share, so a resolver deals only with its own. */
export class MutationCall {
  readonly request: WriteRequest;
  private replyCost = Infinity;

  constructor(
    readonly context: Context,
    args: SharedArgs,
    private readonly info: GraphQLResolveInfo,
  ) {
    // A socket's client sends an unanswered message again when it reconnects, under the same id.
    const key = args.idempotencyKey ?? (context.messageId && `${context.messageId} ${info.path.key}`);
    this.request = {
      caller: context.caller,
      requester: context.requester,
      expectedVersion: args.expectedVersion ?? undefined,
      idempotency: key === undefined ? undefined : { key, call: [info.fieldName, args] },
      guard: (write, store) => this.guard(write, store),
    };
  }

  async play(sessionId: string, command: Command): Promise<SessionChangeView> {
    return this.reply(await this.context.services.writer.play(this.request, sessionId, command));
  }

  async create(makeDraft: () => Promise<Draft>): Promise<SessionChangeView> {
    const { services, requester } = this.context;
    const draftInTurn = (): Promise<Draft> => services.scheduler.takeTurn(requester).then(makeDraft);
    return this.reply(await services.writer.create(this.request, draftInTurn));
  }

  async reply(change: SessionChange): Promise<SessionChangeView> {
    const { services, caller, requester } = this.context;
    if (services.onChange) await services.onChange(this.info.fieldName, change, caller);
    // A commit answers many callers at once. The change is stored, so a refused turn must not be this field's error.
    if (this.replyCost > QUICK_REPLY) await services.scheduler.takeTurn(requester).catch(() => {});
    return new SessionChangeView(change, this.context);
  }

  /** Nothing is stored unless its reply can be afforded, and the caller's address may store that much more. */
  private async guard(
    write: PendingWrite,
    store: () => Promise<SessionRecord | undefined>,
  ): Promise<SessionRecord | undefined> {
    const { info, context } = this;
    const scale = { size: write.puzzle.size, version: write.version };
    const { units, searchUnits } = estimateReply(info, scale, info.returnType, info.fieldNodes);
    this.replyCost = units;
    context.budget.checkRoomFor(units, searchUnits);

    const { dailyStorage } = context.services;
    const bytes = dailyStorage ? storedBytes(write) : 0;
    const refund = bytes > 0 ? dailyStorage?.take(context.requester.address, bytes) : undefined;
    let stored: SessionRecord | undefined;
    try {
      stored = await store();
      return stored;
    } finally {
      if (!stored) refund?.();
    }
  }
}

export function Call(): ReturnType<typeof createParameterDecorator> {
  return createParameterDecorator<Context>(({ context, args, info }) => new MutationCall(context, args, info));
}
