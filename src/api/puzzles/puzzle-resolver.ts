import { Arg, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from "type-graphql";
import { examples } from "../../puzzles/examples";
import type { PastedPuzzle } from "../../paste/read-pasted";
import type { Context } from "../context";
import { Priced, PricedWhenKnown, unitsFor } from "../cost/price";
import { PuzzleView } from "./puzzle";
import { PuzzleInput, readPuzzleInput, readText } from "./puzzle-input";
import { puzzleView } from "./views";

@ObjectType("Example", { description: "An example from an original problem's statement." })
class ExampleView {
  @Field(() => ID, { description: "What `PuzzleInput.example` takes." })
  id!: string;

  @Field(() => PuzzleView, { description: "The example itself." })
  puzzle!: PuzzleView;
}

@ObjectType("PastedPuzzle", { description: "One puzzle found in pasted text." })
class PastedPuzzleView {
  constructor(private readonly pasted: PastedPuzzle) {}

  @Field(() => PuzzleView, {
    nullable: true,
    description: "Null, with an error at this path, when this one is refused. The others are still read.",
  })
  @Priced({ units: () => 100 })
  async puzzle(@Ctx() { budget, services, requester }: Context): Promise<PuzzleView> {
    await services.scheduler.takeTurn(requester);
    budget.checkRoomFor(0);
    const puzzle = this.pasted.create();
    budget.charge(unitsFor.checking(puzzle.size));
    return puzzleView(puzzle);
  }

  @Field(() => Int, { nullable: true, description: "The answer that the text gave, if it gave one." })
  get expected(): number | null {
    return this.pasted.expected;
  }

  @Field(() => Int, {
    description: "The line of the text, counted from 1, of its call, or else of its first argument.",
  })
  get line(): number {
    return this.pasted.line;
  }
}

@Resolver()
export class PuzzleResolver {
  @Query(() => PuzzleView, { nullable: true, description: "Checks and solves a puzzle without saving anything." })
  async solve(
    @Arg("puzzle", () => PuzzleInput, { description: "The puzzle to solve." }) input: PuzzleInput,
    @Ctx() context: Context,
  ): Promise<PuzzleView> {
    await context.services.scheduler.takeTurn(context.requester);
    return puzzleView(await readPuzzleInput(input, context));
  }

  @Query(() => [PastedPuzzleView], { description: "Every puzzle in pasted text, such as a whole example table." })
  @PricedWhenKnown()
  async readPuzzles(
    @Arg("text", () => String, { description: "It is read, and never evaluated." }) text: string,
    @Ctx() context: Context,
  ): Promise<PastedPuzzleView[]> {
    await context.services.scheduler.takeTurn(context.requester);
    return (await readText(text, context)).map((pasted) => new PastedPuzzleView(pasted));
  }

  @Query(() => [ExampleView], { description: "The examples of the three original problems." })
  @PricedWhenKnown()
  examples(): ExampleView[] {
    return Array.from(examples, ([id, puzzle]) => ({ id, puzzle: puzzleView(puzzle) }));
  }
}
