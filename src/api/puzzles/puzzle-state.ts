import { Field, Int, InterfaceType } from "type-graphql";
import type { Position } from "../../puzzles/puzzle";
import type { SessionState } from "../../sessions/reducer";
import type { Context } from "../context";
import { PricedAsText, unitsFor } from "../cost/price";

@InterfaceType("PuzzleState", { description: "Where play stands at one version. It never changes, and has no id." })
export abstract class PuzzleStateView<Kind extends Position = Position> {
  private knownPosition?: Kind;
  private knownScriptLeft?: number;

  constructor(
    private readonly state: SessionState,
    protected readonly context: Context,
  ) {}

  @Field(() => Int, { description: "Containers left, dolls popped, or steps walked." })
  get score(): number {
    return this.glance().score;
  }

  @Field(() => Int, { description: "Moves in effect: played and not undone." })
  get moveCount(): number {
    return this.state.history.current.moveCount;
  }

  @Field(() => Int, { description: "The moves that `playScript` would play from here." })
  get scriptLeft(): number {
    return (this.knownScriptLeft ??= this.glance().script(this.moveCount).length);
  }

  @Field(() => Boolean, { description: "Nothing is left to take, or the item is reached." })
  get finished(): boolean {
    return this.glance().finished;
  }

  @Field(() => String, { description: "A drawing for terminals and language models. Its layout may change." })
  @PricedAsText(4)
  get text(): string {
    return this.study().draw();
  }

  /** The position, for a field that takes no time to speak of. */
  glance(): Kind {
    return this.knownPosition ?? this.study();
  }

  /** The position, for a field that goes over the whole board. */
  study(): Kind {
    this.context.budget.charge(unitsFor.position(this.state.puzzle.size));
    return (this.knownPosition ??= this.state.position() as Kind);
  }
}
