import type { GraphQLResolveInfo } from "graphql";
import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  ID,
  Info,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from "type-graphql";
import { limits } from "../../limits";
import { checkMayJoin, checkMaySeeParticipants } from "../../sessions/joining";
import type { Participant } from "../../sessions/session-lists";
import type { Context, Subscribing } from "../context";
import { PlayerView } from "../player-resolver";
import { SessionId } from "./args";
import { connectionOf } from "./connection";
import { draftFork } from "./fork";
import { Call, type MutationCall } from "./mutation-call";
import { checkPageSize, inTurns, PricedAsPage, readCursor, type StoredPage, writeCursor } from "./paging";
import { SessionView } from "./session";
import { SessionChangeView } from "./session-change";
import { findUnreadable } from "./unreadable-logs";

/** The owner cannot help how long the participants' logs are, so those may use up only part of a reply's budget. */
const MOST_EVENTS_READ = 0.8 * limits.cost;

@ObjectType("Participant", { description: "Someone who joined a session." })
class ParticipantView {
  @Field(() => PlayerView, { description: "Who joined." })
  readonly player: PlayerView;

  @Field(() => String, { nullable: true, description: "The player's own name, or else the one given on joining." })
  readonly name: string | null;

  @Field(() => SessionView, { description: "Their own session, which only they may change." })
  readonly session: SessionView;

  constructor({ player, givenName, record }: Participant, context: Context) {
    this.player = new PlayerView(player);
    this.name = player.name ?? givenName;
    // A class's table is read several times a second, so what is cached of a log is not charged for.
    const { reader } = context.services;
    this.session = new SessionView(
      record,
      context,
      reader.cached(record),
      reader.lastSeen(record.id)?.timeline.version,
    );
  }
}

const ParticipantConnection = connectionOf<ParticipantView>("Participant", () => ParticipantView);

@ArgsType()
class ParticipantsArgs {
  @Field(() => ID, { description: "The id of the session that they joined." })
  sessionId!: string;

  @Field(() => Int, { defaultValue: 100, description: "The length of the page, up to 100." })
  first!: number;

  @Field(() => String, { nullable: true, description: "A cursor from an earlier page." })
  after?: string | null;
}

/** Joins sessions, and shows their owners who did. */
@Resolver()
export class JoiningResolver {
  @Mutation(() => SessionChangeView, {
    nullable: true,
    description:
      "The caller's own session of the same puzzle, from the start, which this session's owner may watch.\n" +
      "Joining again gives the same session.",
  })
  async joinSession(
    @SessionId() sessionId: string,
    @Arg("name", () => String, {
      nullable: true,
      description: "What the owner sees, unless the player has a name already. Up to 200 characters.",
    })
    name: string | null | undefined,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    const { services, caller } = call.context;
    caller.requirePlayer();
    const record = await services.reader.require(sessionId);
    checkMayJoin(record);
    const makeDraft = (): ReturnType<typeof draftFork> => draftFork(record, call.context, 1);
    return call.reply(await services.writer.join(call.request, sessionId, name ?? undefined, makeDraft));
  }

  @Query(() => SessionView, {
    nullable: true,
    description: "The session that the caller got by joining this one. Null when they have not joined it.",
  })
  async joinedSession(@SessionId() sessionId: string, @Ctx() context: Context): Promise<SessionView | null> {
    const { services, caller } = context;
    const record = caller.player && (await services.reader.findJoined(sessionId, caller.player.id));
    return record ? new SessionView(record, context) : null;
  }

  @Query(() => ParticipantConnection, {
    description: "Who has joined a session, in the order of joining. Only the session's owner may ask.",
  })
  @PricedAsPage(() => limits.sessionsPerPage)
  async participants(
    @Args(() => ParticipantsArgs) args: ParticipantsArgs,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<object> {
    const readPage = await pageReader(args, context);
    return showPage(await readPage(), context, info);
  }

  @Subscription(() => ParticipantConnection, {
    description:
      "A page of `participants`, at once and again after someone joins, moves or leaves. Changes that come quickly may arrive as one.",
    async subscribe({ args, context }: Subscribing<ParticipantsArgs>) {
      const readPage = await pageReader(args, context);
      return context.services.feeds.watchParticipants(context.requester, args.sessionId, readPage);
    },
  })
  @PricedAsPage(() => limits.sessionsPerPage)
  participantsUpdated(
    @Args(() => ParticipantsArgs) _args: ParticipantsArgs,
    @Root() page: StoredPage<Participant>,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<object> {
    return showPage(page, context, info);
  }
}

/** Checks the caller and the arguments, and gives the way to read the page. */
async function pageReader(
  { sessionId, first, after }: ParticipantsArgs,
  { services: { reader, lists }, caller }: Pick<Context, "services" | "caller">,
): Promise<() => Promise<StoredPage<Participant>>> {
  checkMaySeeParticipants(caller, await reader.require(sessionId));
  checkPageSize(first, limits.sessionsPerPage, "participants");
  const [afterKey] = typeof after === "string" ? readCursor("participants", after) : [];
  return async () => ({
    items: await lists.participants(sessionId, first + 1, afterKey),
    first,
    hasPreviousPage: afterKey !== undefined,
    total: await lists.countParticipants(sessionId),
  });
}

async function showPage(page: StoredPage<Participant>, context: Context, info: GraphQLResolveInfo): Promise<object> {
  const { items, first, hasPreviousPage, total } = page;
  const views = items.slice(0, first).map((participant) => new ParticipantView(participant, context));
  const sessions = views.map(({ session }) => session);
  const leftOut = await findUnreadable(sessions, context, info, MOST_EVENTS_READ);
  return new ParticipantConnection({
    nodes: inTurns(context, views.length, (index) => views[index]),
    leftOut,
    hasNextPage: items.length > first,
    hasPreviousPage,
    cursorAt: (index) => writeCursor("participants", items[index].record.key),
    total,
  });
}
