import type { GraphQLResolveInfo } from "graphql";
import { Arg, Ctx, ID, Info, Int, Query, Resolver, Root, Subscription } from "type-graphql";
import { limits } from "../../limits";
import type { PuzzleKind } from "../../puzzles/catalog";
import { readSearch } from "../../sessions/labels";
import type { SessionChange } from "../../sessions/session";
import type { Context } from "../context";
import { PuzzleKindEnum } from "../puzzles/puzzle";
import { SessionId } from "./args";
import { connectionOf } from "./connection";
import { findDamaged } from "./damaged-sessions";
import { checkPageSize, inTurns, PricedAsPage, readCursor, writeCursor } from "./paging";
import { SessionView } from "./session";
import { SessionChangeView } from "./session-change";

const SessionConnection = connectionOf<SessionView>("Session", () => SessionView);

interface Watch {
  readonly args: { sessionId: string; afterVersion?: number | null };
  readonly context: Pick<Context, "services" | "requester">;
}

/** Finds, lists and watches sessions. */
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

  @Query(() => SessionConnection, { description: "The caller's sessions, most recently changed first." })
  @PricedAsPage(() => limits.sessionsPerPage)
  async sessions(
    @Arg("kind", () => PuzzleKindEnum, { nullable: true, description: "Only sessions of this puzzle." })
    kind: PuzzleKind | null | undefined,
    @Arg("search", () => String, {
      nullable: true,
      description: "Plain text to find in the title, in any letter case.",
    })
    search: string | null | undefined,
    @Arg("first", () => Int, { defaultValue: 20, description: "The length of the page, up to 100." }) first: number,
    @Arg("after", () => String, { nullable: true, description: "A cursor from an earlier page." })
    after: string | null | undefined,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<object> {
    const { reader } = context.services;
    const filter = { owner: context.caller.requireOwner(), kind: kind ?? undefined, search: readSearch(search) };
    checkPageSize(first, limits.sessionsPerPage, "sessions");
    const place = typeof after === "string" ? readCursor("sessions", after) : undefined;

    const records = await reader.list(filter, first + 1, place && { updatedAt: place[0], key: place[1] });
    const views = records.slice(0, first).map((record) => new SessionView(record, context));
    const leftOut = await findDamaged(views, context, info);
    let total: Promise<number> | undefined;
    return new SessionConnection({
      nodes: inTurns(context, views.length, (index) => views[index]),
      leftOut,
      hasNextPage: records.length > first,
      hasPreviousPage: place !== undefined,
      cursorAt: (index) => writeCursor("sessions", records[index].updatedAt, records[index].key),
      totalCount: () => (total ??= reader.count(filter)),
    });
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
