import type { GraphQLResolveInfo } from "graphql";
import { createParameterDecorator } from "type-graphql";
import type { Draft } from "../../sessions/drafts";
import type { Command } from "../../sessions/reducer";
import type { SessionChange } from "../../sessions/session";
import type { WriteRequest } from "../../sessions/session-writer";
import type { Context } from "../context";
import { estimateObject } from "../cost/estimate";
import { SessionChangeView } from "./session-change";

const SMALL_REPLY = 1_000;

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
    info: GraphQLResolveInfo,
  ) {
    const { expectedVersion, idempotencyKey: key } = args;
    this.request = {
      caller: context.caller,
      expectedVersion: expectedVersion ?? undefined,
      idempotency: typeof key === "string" ? { key, call: [info.fieldName, args] } : undefined,
      approve: (scale) => {
        this.replyCost = estimateObject(info, scale, info.returnType, info.fieldNodes);
        context.budget.checkRoomFor(this.replyCost);
      },
    };
  }

  async create(makeDraft: () => Promise<Draft>): Promise<SessionChangeView> {
    return this.reply(await this.context.services.writer.create(this.request, makeDraft));
  }

  async run(sessionId: string, command: Command): Promise<SessionChangeView> {
    return this.reply(await this.context.services.writer.run(this.request, sessionId, command));
  }

  private async reply(change: SessionChange): Promise<SessionChangeView> {
    // A commit answers many callers at once. A small reply need not wait behind the subscribers that it woke.
    if (this.replyCost > SMALL_REPLY) await this.context.services.scheduler.takeTurn();
    return new SessionChangeView(change, this.context);
  }
}

export function Call(): ReturnType<typeof createParameterDecorator> {
  return createParameterDecorator<Context>(({ context, args, info }) => new MutationCall(context, args, info));
}
