import { Field, InputType, Int, ObjectType } from "type-graphql";
import { limits } from "../../limits";
import type { Claw } from "../../puzzles/claw/claw";
import { clawFields as fields } from "../../puzzles/claw/fields";
import type { ClawPosition } from "../../puzzles/claw/position";
import type { ClawPlan } from "../../puzzles/claw/types";
import { Priced, PricedAsNumbers, PricedAsState, unitsFor } from "../cost/price";
import { PuzzleView } from "./puzzle";
import { PuzzleStateView } from "./puzzle-state";
import { SessionEventView } from "./session-event";
import type { Views } from "./views";

@InputType({ description: "A claw machine, as the original problem gives it." })
class ClawInput {
  @Field(() => [[Int]], { description: "Top row first. 0 is an empty cell, and any other number a kind of doll." })
  board!: number[][];

  @Field(() => [Int], { defaultValue: [], description: "The script: columns, from 1. Leave it out for free play." })
  moves!: number[];
}

@ObjectType("ClawPlan", { description: "Picks that pop as many dolls as could be found." })
class ClawPlanView {
  @Field(() => [Int], { description: "The columns to pick, in order." })
  @Priced({ units: () => 100 })
  moves!: readonly number[];

  @Field(() => Int, { description: "The dolls that these moves would pop." })
  pops!: number;

  @Field(() => Boolean, { description: "True only when no plan pops more." })
  optimal!: boolean;
}

@ObjectType("ClawPuzzle", { implements: PuzzleView, description: "Dolls to pick into a basket, where pairs vanish." })
class ClawPuzzleView extends PuzzleView<Claw> {
  @Field(() => [[Int]], { description: "Top row first. 0 is an empty cell." })
  @PricedAsNumbers()
  get board(): readonly (readonly number[])[] {
    return fields.puzzle.board(this.puzzle);
  }

  @Field(() => [Int], { description: "The script. Empty for free play." })
  @PricedAsNumbers()
  get moves(): readonly number[] {
    return fields.puzzle.moves(this.puzzle);
  }
}

@ObjectType("ClawState", { implements: PuzzleStateView, description: "A claw machine at one version." })
class ClawStateView extends PuzzleStateView<ClawPosition> {
  @Field(() => [[Int]], { description: "Top row first. 0 is an empty cell." })
  @PricedAsNumbers()
  get board(): number[][] {
    return fields.state.board(this.scanPosition());
  }

  @Field(() => [Int], { description: "Bottom first." })
  @Priced({ units: ({ size, version }) => unitsFor.numbers(Math.min(size, version)) })
  get basket(): number[] {
    return fields.state.basket(this.readPosition());
  }

  @Field(() => [Int], {
    nullable: "items",
    description: "The doll that each column would give. Null for an empty column.",
  })
  @Priced({ units: ({ size }) => unitsFor.numbers(Math.min(size, limits.boardSide)) })
  get tops(): (number | null)[] {
    return fields.state.tops(this.readPosition());
  }

  @Field(() => ClawPlanView, {
    nullable: true,
    description: "Picks from here that pop as many dolls as could be found.",
  })
  @Priced({ plans: () => true })
  async plan(): Promise<ClawPlanView> {
    return fields.plan((await this.findPlan()) as ClawPlan);
  }
}

@ObjectType("DollPicked", { implements: SessionEventView, description: "A move in a claw machine." })
class DollPickedView extends SessionEventView<number, ClawPosition> {
  @Field(() => Int, { description: "The column picked, from 1." })
  get column(): number {
    return fields.move.column(this.payload);
  }

  @Field(() => Int, { nullable: true, description: "The doll taken. Null, like `row`, when the column was empty." })
  @PricedAsState()
  get doll(): number | null {
    return fields.move.doll(this.payload, this.stateBefore.readPosition());
  }

  @Field(() => Int, { nullable: true, description: "The row that it was taken from, counted from 1 at the top." })
  @PricedAsState()
  get row(): number | null {
    return fields.move.row(this.payload, this.stateBefore.readPosition());
  }

  @Field(() => Boolean, { description: "Whether it matched the top of the basket, so that both vanished." })
  @PricedAsState()
  get popped(): boolean {
    return fields.move.popped(this.payload, this.stateBefore.readPosition());
  }
}

export const clawViews: Views = {
  description: "Crane doll game (lesson 64061). Played with `pickMove`.",
  input: ClawInput,
  puzzle: ClawPuzzleView,
  state: ClawStateView,
  moved: DollPickedView,
};
