import { Arg, Args, Int, Mutation, Resolver } from "type-graphql";
import { Direction } from "../../puzzles/walk/geometry";
import { unitsFor } from "../cost/price";
import { CommandArgs } from "./args";
import { Call, type MutationCall } from "./mutation-call";
import { SessionChangeView } from "./session-change";

/** The mutations that add events to a session. */
@Resolver()
export class PlayResolver {
  @Mutation(() => SessionChangeView, {
    nullable: true,
    description: "Warehouse: one letter sends the forklift, the same letter twice sends the crane.",
  })
  applyRequest(
    @Args(() => CommandArgs) { sessionId }: CommandArgs,
    @Arg("request", () => String, { description: 'Such as "A" or "AA".' }) request: string,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.play(sessionId, { type: "move", kind: "WAREHOUSE", move: request });
  }

  @Mutation(() => SessionChangeView, {
    nullable: true,
    description: "Claw: moves the top doll of `column`, counted from 1, to the basket.",
  })
  pickMove(
    @Args(() => CommandArgs) { sessionId }: CommandArgs,
    @Arg("column", () => Int, { description: "From 1 to the board's width." }) column: number,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.play(sessionId, { type: "move", kind: "CLAW", move: column });
  }

  @Mutation(() => SessionChangeView, {
    nullable: true,
    description: "Walk: goes straight in `direction` or, without one, along the shortest way. Stops at the item.",
  })
  stepWalk(
    @Args(() => CommandArgs) { sessionId }: CommandArgs,
    @Arg("direction", () => Direction, { nullable: true, description: "The whole stretch must lie on the outline." })
    direction: Direction | null | undefined,
    @Arg("steps", () => Int, { defaultValue: 1, description: "How far to go, as one move." }) steps: number,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.play(sessionId, {
      type: "move",
      kind: "WALK",
      move: { direction: direction ?? undefined, steps },
    });
  }

  @Mutation(() => SessionChangeView, {
    nullable: true,
    description:
      "Any puzzle: plays `moves`, written as in `PuzzleState.legalMoves`. One event each, stored together or not at all.",
  })
  play(
    @Args(() => CommandArgs) { sessionId }: CommandArgs,
    @Arg("moves", () => [String], { description: 'One or more, such as "A", "3" or "UP 2", in any letter case.' })
    moves: string[],
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    // A priced field is charged again once it has run, and a refusal then would deny moves that are stored.
    call.context.budget.charge(unitsFor.readingMoves(moves) + unitsFor.playing(moves.length));
    return call.play(sessionId, { type: "play", moves });
  }

  @Mutation(() => SessionChangeView, {
    nullable: true,
    description: "Plays up to `count` moves of the script, or all that are left: one event each, stored together.",
  })
  playScript(
    @Args(() => CommandArgs) { sessionId }: CommandArgs,
    @Arg("count", () => Int, { nullable: true, description: "1 or more." }) count: number | null | undefined,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.play(sessionId, { type: "playScript", count: count ?? undefined });
  }

  @Mutation(() => SessionChangeView, { nullable: true, description: "Takes back up to `count` moves, as one event." })
  undo(
    @Args(() => CommandArgs) { sessionId }: CommandArgs,
    @Arg("count", () => Int, { defaultValue: 1, description: "1 or more." }) count: number,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.play(sessionId, { type: "undo", count });
  }

  @Mutation(() => SessionChangeView, {
    nullable: true,
    description: "Restores up to `count` undone moves, as one event. A new move drops what could be redone.",
  })
  redo(
    @Args(() => CommandArgs) { sessionId }: CommandArgs,
    @Arg("count", () => Int, { defaultValue: 1, description: "1 or more." }) count: number,
    @Call() call: MutationCall,
  ): Promise<SessionChangeView> {
    return call.play(sessionId, { type: "redo", count });
  }
}
