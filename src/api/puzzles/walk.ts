import { Field, InputType, Int, ObjectType } from "type-graphql";
import { walkFields as fields } from "../../puzzles/walk/fields";
import { Direction } from "../../puzzles/walk/geometry";
import type { WalkMove, WalkPosition } from "../../puzzles/walk/position";
import type { Walk } from "../../puzzles/walk/walk";
import { PricedAsNumbers, PricedAsPoints, PricedAsPointsOfMove } from "../cost/price";
import { describeEnum } from "../describe-enum";
import { PuzzleView } from "./puzzle";
import { PuzzleStateView } from "./puzzle-state";
import { SessionEventView } from "./session-event";
import type { Views } from "./views";

describeEnum(Direction, "Direction", "A way to step along the outline.", {
  UP: "Raises y.",
  DOWN: "Lowers y.",
  LEFT: "Lowers x.",
  RIGHT: "Raises x.",
});

@InputType({ description: "A walk, as the original problem gives it." })
class WalkInput {
  @Field(() => [[Int]], { description: "Each is `[left, bottom, right, top]`." })
  rectangle!: number[][];

  @Field(() => Int, { description: "The x where the character starts, on the outer outline." })
  characterX!: number;

  @Field(() => Int, { description: "The y where the character starts." })
  characterY!: number;

  @Field(() => Int, { description: "The x of the item, on the outer outline." })
  itemX!: number;

  @Field(() => Int, { description: "The y of the item." })
  itemY!: number;
}

@ObjectType("Point", { description: "A point of the plane." })
class PointView {
  @Field(() => Int, { description: "Grows to the right." })
  x!: number;

  @Field(() => Int, { description: "Grows upwards." })
  y!: number;
}

@ObjectType("WalkPuzzle", { implements: PuzzleView, description: "A walk round overlapping rectangles to an item." })
class WalkPuzzleView extends PuzzleView<Walk> {
  @Field(() => [[Int]], { description: "Each is `[left, bottom, right, top]`." })
  @PricedAsNumbers()
  get rectangle(): readonly (readonly number[])[] {
    return fields.puzzle.rectangle(this.puzzle);
  }

  @Field(() => PointView, { description: "Where the character starts." })
  get character(): PointView {
    return fields.puzzle.character(this.puzzle);
  }

  @Field(() => PointView, { description: "Where the item lies." })
  get item(): PointView {
    return fields.puzzle.item(this.puzzle);
  }

  @Field(() => [PointView], {
    description: "The corners of the outer outline, clockwise from the lowest of the leftmost.",
  })
  @PricedAsPoints()
  get outline(): readonly PointView[] {
    return fields.puzzle.outline(this.puzzle);
  }
}

@ObjectType("WalkState", { implements: PuzzleStateView, description: "A walk at one version." })
class WalkStateView extends PuzzleStateView<WalkPosition> {
  @Field(() => PointView, { description: "Where the character stands." })
  get position(): PointView {
    return fields.state.position(this.readPosition());
  }

  @Field(() => [Direction], { description: "The ways the outline leads from here. Empty at the item." })
  get directions(): Direction[] {
    return fields.state.directions(this.readPosition());
  }

  @Field(() => Int, { description: "Steps left by the shortest way." })
  get distance(): number {
    return fields.state.distance(this.readPosition());
  }

  @Field(() => [PointView], {
    description: "The shortest way: here, each corner, the item. At the item it is one point.",
  })
  @PricedAsPoints()
  get route(): PointView[] {
    return fields.state.route(this.readPosition());
  }
}

@ObjectType("CharacterWalked", { implements: SessionEventView, description: "A move in a walk." })
class CharacterWalkedView extends SessionEventView<WalkMove, WalkPosition> {
  @Field(() => Int, { description: "The steps taken, which are fewer than asked for if the item came first." })
  get steps(): number {
    return fields.move.steps(this.payload);
  }

  @Field(() => [PointView], { description: "Where it started, each corner it turned, and where it stopped." })
  @PricedAsPointsOfMove()
  get path(): PointView[] {
    return fields.move.path(this.payload, this.stateBefore.readPosition());
  }
}

export const walkViews: Views = {
  description: "Item pickup (lesson 87694). Played with `stepWalk`.",
  input: WalkInput,
  puzzle: WalkPuzzleView,
  state: WalkStateView,
  moved: CharacterWalkedView,
};
