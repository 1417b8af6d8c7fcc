import type { GraphQLResolveInfo } from "graphql";
import { createParameterDecorator } from "type-graphql";
import type { Draft } from "../../sessions/drafts";
import type { Command } from "../../sessions/reducer";
import type { SessionChange } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";
import type { WriteRequest } from "../../sessions/session-writer";
import type { Context } from "../context";
import { estimateReply } from "../cost/estimate";
import { QUICK_REPLY, type Scale } from "../cost/price";
import { SessionChangeView } from "./session-change";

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
    const { expectedVersion, idempotencyKey: key } = args;
    this.request = {
      caller: context.caller,
      requester: context.requester,
      expectedVersion: expectedVersion ?? undefined,
      idempotency: typeof key === "string" ? { key, call: [info.fieldName, args] } : undefined,
    };
  }

  /** A command is decided, its reply is priced, and only then is anything stored. */
  async run(sessionId: string, command: Command): Promise<SessionChangeView> {
    const { writer } = this.context.services;
    const change = await writer.inOrder(this.request, sessionId, command, async () => {
      const decision = await writer.decide(this.request, sessionId, command);
      if (decision.isRepeat) return decision.change;
      this.checkReply({ size: decision.session.timeline.puzzle.size, version: decision.version });
      return writer.commit(decision);
    });
    return this.reply(change);
  }

  /** The draft is made only if this is not a repeat, so a repeat succeeds even where its source is gone. */
  async create(makeDraft: () => Promise<Draft>): Promise<SessionChangeView> {
    const { writer, scheduler } = this.context.services;
    const repeat = await writer.findCreated(this.request);
    if (repeat) return this.reply(repeat);
    await scheduler.takeTurn(this.context.requester);
    const draft = await makeDraft();
    this.checkReply({ size: draft.timeline.puzzle.size, version: draft.timeline.version });
    return this.reply(await writer.create(this.request, draft));
  }

  rename(sessionId: string, title: string | undefined): Promise<SessionRecord> {
    const { writer } = this.context.services;
    return writer.inOrder(this.request, sessionId, undefined, async () => {
      const { record, timeline } = await writer.loadToChange(this.request, sessionId);
      this.checkReply({ size: timeline.puzzle.size, version: record.version });
      return writer.rename(record, title);
    });
  }

  private checkReply(scale: Scale): void {
    const { info } = this;
    const { units, searchUnits } = estimateReply(info, scale, info.returnType, info.fieldNodes);
    this.replyCost = units;
    this.context.budget.checkRoomFor(units, searchUnits);
  }

  private async reply(change: SessionChange): Promise<SessionChangeView> {
    const { services, requester } = this.context;
    // A commit answers many callers at once. The change is stored, so a refused turn must not be this field's error.
    if (this.replyCost > QUICK_REPLY) await services.scheduler.takeTurn(requester).catch(() => {});
    return new SessionChangeView(change, this.context);
  }
}

export function Call(): ReturnType<typeof createParameterDecorator> {
  return createParameterDecorator<Context>(({ context, args, info }) => new MutationCall(context, args, info));
}
