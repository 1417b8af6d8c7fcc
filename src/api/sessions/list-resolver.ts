import type { GraphQLResolveInfo } from "graphql";
import { Args, ArgsType, Ctx, Field, Info, Int, Query, Resolver, Root, Subscription } from "type-graphql";
import { limits } from "../../limits";
import type { Caller } from "../../players/caller";
import type { PuzzleKind } from "../../puzzles/catalog";
import { readSearch } from "../../sessions/labels";
import type { SessionFilter } from "../../sessions/session-lists";
import type { SessionRecord } from "../../sessions/session-store";
import type { Context, Subscribing } from "../context";
import { PuzzleKindEnum } from "../puzzles/puzzle";
import { After } from "./args";
import { connectionOf } from "./connection";
import { checkPageSize, inTurns, PricedAsPage, readCursor, type StoredPage, writeCursor } from "./paging";
import { SessionView } from "./session";
import { findUnreadable } from "./unreadable-logs";

const SessionConnection = connectionOf<SessionView>("Session", () => SessionView);

@ArgsType()
class ListArgs {
  @Field(() => PuzzleKindEnum, { nullable: true, description: "Only sessions of this puzzle." })
  kind?: PuzzleKind | null;

  @Field(() => String, {
    nullable: true,
    description:
      'Plain text to find in the title, in any letter case. "#" and the start of an id finds that session too.',
  })
  search?: string | null;

  @Field(() => [PuzzleKindEnum], {
    nullable: true,
    description:
      "Untitled sessions of these puzzles match any `search`. It is for apps that name those by their puzzle.",
  })
  alsoUntitled?: PuzzleKind[] | null;

  @Field(() => Int, { defaultValue: 20, description: "The length of the page, up to 100." })
  first!: number;
}

/** Lists the caller's sessions, once or live. */
@Resolver()
export class ListResolver {
  @Query(() => SessionConnection, { description: "The caller's sessions, most recently changed first." })
  @PricedAsPage(() => limits.sessionsPerPage)
  async sessions(
    @Args(() => ListArgs) args: ListArgs,
    @After() after: string | null | undefined,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<object> {
    const { lists } = context.services;
    const filter = readFilter(args, context.caller);
    const cursor = typeof after === "string" ? readCursor("sessions", after) : undefined;
    const items = await lists.sessions(filter, args.first + 1, cursor && { updatedAt: cursor[0], key: cursor[1] });
    const page = { items, first: args.first, hasPreviousPage: cursor !== undefined };
    return showPage({ ...page, total: () => lists.countSessions(filter) }, context, info);
  }

  @Subscription(() => SessionConnection, {
    description:
      "The first page of `sessions`, at once and again after it changes. Changes that come quickly may arrive as one.",
    subscribe({ args, context: { services, caller, requester } }: Subscribing<ListArgs>) {
      const filter = readFilter(args, caller);
      return services.feeds.watchSessions<StoredPage<SessionRecord>>(requester, filter.owner, async () => ({
        items: await services.lists.sessions(filter, args.first + 1),
        first: args.first,
        hasPreviousPage: false,
        total: await services.lists.countSessions(filter),
      }));
    },
  })
  @PricedAsPage(() => limits.sessionsPerPage)
  sessionsUpdated(
    @Args(() => ListArgs) _args: ListArgs,
    @Root() page: StoredPage<SessionRecord>,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<object> {
    return showPage(page, context, info);
  }
}

function readFilter({ kind, search, alsoUntitled, first }: ListArgs, caller: Caller): SessionFilter {
  const owner = caller.requireOwner();
  checkPageSize(first, limits.sessionsPerPage, "sessions");
  return { owner, kind: kind ?? undefined, search: readSearch(search), alsoUntitled: alsoUntitled ?? undefined };
}

async function showPage(page: StoredPage<SessionRecord>, context: Context, info: GraphQLResolveInfo): Promise<object> {
  const { items, first, hasPreviousPage, total } = page;
  const views = items.slice(0, first).map((record) => new SessionView(record, context));
  const leftOut = await findUnreadable(views, context, info);
  return new SessionConnection({
    nodes: inTurns(context, views.length, (index) => views[index]),
    leftOut,
    hasNextPage: items.length > first,
    hasPreviousPage,
    cursorAt: (index) => writeCursor("sessions", items[index].updatedAt, items[index].key),
    total,
  });
}
