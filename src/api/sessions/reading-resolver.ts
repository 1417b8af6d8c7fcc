import { Arg, Ctx, ID, Int, Query, Resolver, Root, Subscription } from "type-graphql";
import type { SessionChange } from "../../sessions/session";
import type { Context, Subscribing } from "../context";
import { SessionId } from "./args";
import { NodeView, SessionView } from "./session";
import { SessionChangeView } from "./session-change";

type Watch = Subscribing<{ sessionId: string; afterVersion?: number | null }>;

/** Finds and watches one session. */
@Resolver()
export class ReadingResolver {
  @Query(() => SessionView, { nullable: true, description: "Null when no session has this id." })
  async session(
    @Arg("id", () => ID, { description: "The session's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<SessionView | null> {
    const record = await context.services.reader.find(id);
    return record ? new SessionView(record, context) : null;
  }

  @Query(() => NodeView, {
    nullable: true,
    description: "The session with this id, for Relay's refetching. Null when there is none.",
  })
  node(
    @Arg("id", () => ID, { description: "The session's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<SessionView | null> {
    return this.session(id, context);
  }

  @Subscription(() => SessionChangeView, {
    description:
      "Every event after `afterVersion` (0 gives the whole log), then each new one: in order, once each, none missed.\n" +
      "Without `afterVersion` it starts with the latest event, so the first message is the present state.",
    subscribe: ({ args, context }: Watch) =>
      context.services.feeds.watchEvents(context.requester, args.sessionId, args.afterVersion ?? undefined),
  })
  sessionChanged(
    @SessionId() _sessionId: string,
    @Arg("afterVersion", () => Int, { nullable: true, description: "The last version that the caller has seen." })
    _afterVersion: unknown,
    @Root() change: SessionChange,
    @Ctx() context: Context,
  ): SessionChangeView {
    return new SessionChangeView(change, context);
  }

  @Subscription(() => SessionView, {
    description:
      "The session as it is now, and again after it changes or is renamed. Changes that come quickly may arrive as one.",
    subscribe: ({ args, context }: Watch) => context.services.feeds.watchLatest(context.requester, args.sessionId),
  })
  sessionUpdated(
    @SessionId() _sessionId: string,
    @Root() { record, timeline }: SessionChange,
    @Ctx() context: Context,
  ): SessionView {
    return new SessionView(record, context, timeline);
  }
}
