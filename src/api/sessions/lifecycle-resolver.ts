import { Arg, Args, ID, Int, Mutation, Resolver } from "type-graphql";
import { newDraft } from "../../sessions/drafts";
import { readDocument } from "../../sessions/read-document";
import { unitsFor } from "../cost/price";
import { PuzzleInput, readPuzzleInput } from "../puzzles/puzzle-input";
import { CreationArgs, SessionId, VersionedArgs } from "./args";
import { draftFork } from "./fork";
import { Call, type MutationCall } from "./mutation-call";
import { SessionView } from "./session";
import { SessionChangeView } from "./session-change";

function Title(): ReturnType<typeof Arg> {
  return Arg("title", () => String, { nullable: true, description: "Up to 200 characters. A blank one is none." });
}

/** The mutations that make, rename and delete sessions. */
@Resolver()
export class LifecycleResolver {
  @Mutation(() => SessionChangeView, { nullable: true, description: "A new session of the caller's, at version 1." })
  createSession(
    @Arg("puzzle", () => PuzzleInput, { description: "The puzzle to play." }) input: PuzzleInput,
    @Title() title: string | null | undefined,
    @Args(() => CreationArgs) _args: CreationArgs,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.create(async () => newDraft(await readPuzzleInput(input, call.context), title));
  }

  @Mutation(() => SessionChangeView, {
    nullable: true,
    description:
      "A new session of the caller's, with the same puzzle and the moves in effect at `version`. It keeps the title unless given one.",
  })
  forkSession(
    @SessionId() sessionId: string,
    @Arg("version", () => Int, { nullable: true, description: "The present one, if left out." })
    version: number | null | undefined,
    @Title() title: string | null | undefined,
    @Args(() => CreationArgs) _args: CreationArgs,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.create(async () => {
      const record = await call.context.services.reader.require(sessionId);
      return draftFork(record, call.context, version ?? undefined, title ?? undefined);
    });
  }

  @Mutation(() => SessionChangeView, {
    nullable: true,
    description: "A new session of the caller's, with the whole history held in a `Session.document`.",
  })
  importSession(
    @Arg("document", () => String, { description: "From this server or any other." }) document: string,
    @Args(() => CreationArgs) _args: CreationArgs,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.create(() => {
      const { requester, budget, services } = call.context;
      budget.charge(unitsFor.reading(document.length));
      return readDocument(document, services.scheduler, requester);
    });
  }

  @Mutation(() => SessionView, {
    nullable: true,
    description: "Sets the title, or clears it when given none. A title is a label, not an event: the version stays.",
  })
  async renameSession(
    @SessionId() sessionId: string,
    @Title() title: string | null | undefined,
    @Call() { context, request }: MutationCall,
  ): Promise<SessionView> {
    return new SessionView(await context.services.writer.rename(request, sessionId, title ?? undefined), context);
  }

  @Mutation(() => ID, {
    nullable: true,
    description: "Removes the session and its history for good, and returns its id. Null when it is gone already.",
  })
  async deleteSession(
    @Args(() => VersionedArgs) { sessionId }: VersionedArgs,
    @Call() { context, request }: MutationCall,
  ): Promise<string | null> {
    return (await context.services.writer.remove(request, sessionId)) ? sessionId : null;
  }
}
