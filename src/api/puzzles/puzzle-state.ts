import { Field, Int, InterfaceType } from "type-graphql";
import type { Plan, Position } from "../../puzzles/puzzle";
import type { SessionState } from "../../sessions/reducer";
import type { Context } from "../context";
import { PricedAsText, unitsFor } from "../cost/price";

@InterfaceType("PuzzleState", { description: "Where play stands at one version. It never changes, and has no id." })
export abstract class PuzzleStateView<Kind extends Position = Position> {
  private knownPosition?: Kind;
  private knownScriptLeft?: number;

  constructor(
    private readonly state: SessionState,
    private readonly context: Context,
  ) {}

  @Field(() => Int, { description: "Containers left, dolls popped, or steps walked." })
  get score(): number {
    return this.readPosition().score;
  }

  @Field(() => Int, { description: "Moves in effect: played and not undone." })
  get moveCount(): number {
    return this.state.history.current.moveCount;
  }

  @Field(() => Int, { description: "The moves that `playScript` would play from here." })
  get scriptLeft(): number {
    return (this.knownScriptLeft ??= this.readPosition().script(this.moveCount).length);
  }

  @Field(() => Boolean, { description: "Nothing is left to take, or the item is reached." })
  get finished(): boolean {
    return this.readPosition().finished;
  }

  @Field(() => String, { description: "A drawing for terminals and language models. Its layout may change." })
  @PricedAsText(4)
  get text(): string {
    return this.scanPosition().draw();
  }

  protected findPlan(): Promise<Plan> {
    return this.context.services.planners.plan(this.state.puzzle.kind, this.scanPosition());
  }

  /** Gives the position to a field that takes no time to speak of. Only finding it is charged for. */
  readPosition(): Kind {
    return this.knownPosition ?? this.scanPosition();
  }

  /** Gives the position to a field that goes over the whole board, and charges for that each time. */
  scanPosition(): Kind {
    this.context.budget.charge(unitsFor.position(this.state.puzzle.size));
    return (this.knownPosition ??= this.state.position() as Kind);
  }
}
