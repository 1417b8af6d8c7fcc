import { Field, InputType, Int, ObjectType } from "type-graphql";
import type { Plan } from "../../puzzles/puzzle";
import { warehouseFields as fields } from "../../puzzles/warehouse/fields";
import type { WarehousePosition } from "../../puzzles/warehouse/position";
import { Machine } from "../../puzzles/warehouse/request";
import type { Warehouse } from "../../puzzles/warehouse/warehouse";
import { Priced, PricedAsNumbers, PricedAsPoints, PricedAsPointsOfMove, PricedAsText } from "../cost/price";
import { describeEnum } from "../describe-enum";
import { PuzzleView } from "./puzzle";
import { PuzzleStateView } from "./puzzle-state";
import { SessionEventView } from "./session-event";
import type { Views } from "./views";

describeEnum(Machine, "Machine", "What a warehouse request sends.", {
  FORKLIFT: "Takes the containers of one letter that it can reach from the outside.",
  CRANE: "Takes every container of one letter.",
});

@InputType({ description: "A warehouse, as the original problem gives it." })
class WarehouseInput {
  @Field(() => [String], { description: "Rows of letters, top row first. A dot is an empty cell." })
  storage!: string[];

  @Field(() => [String], { defaultValue: [], description: "The script. Leave it out for free play." })
  requests!: string[];
}

@ObjectType("Cell", { description: "Counted from 1, from the top left." })
class CellView {
  @Field(() => Int, { description: "From the top." })
  row!: number;

  @Field(() => Int, { description: "From the left." })
  column!: number;
}

@ObjectType("RequestOption", { description: "A request that would remove something." })
class RequestOptionView {
  @Field(() => String, { description: "As `applyRequest` takes it." })
  request!: string;

  @Field(() => Int, { description: "How many containers it would take." })
  removes!: number;
}

@ObjectType("WarehousePlan", { description: "A way to empty a warehouse with the forklift alone." })
class WarehousePlanView {
  @Field(() => [String], { description: "The requests, in order." })
  @Priced({ units: () => 100 })
  requests!: string[];

  @Field(() => Boolean, { description: "True only when no shorter forklift-only plan exists." })
  optimal!: boolean;
}

@ObjectType("WarehousePuzzle", { implements: PuzzleView, description: "Containers to take out by forklift and crane." })
class WarehousePuzzleView extends PuzzleView<Warehouse> {
  @Field(() => [String], { description: "Top row first, in upper case. A dot is an empty cell." })
  @PricedAsText(2)
  get storage(): readonly string[] {
    return fields.puzzle.storage(this.puzzle);
  }

  @Field(() => [String], { description: "The script. Empty for free play." })
  @PricedAsNumbers()
  get requests(): readonly string[] {
    return fields.puzzle.requests(this.puzzle);
  }
}

@ObjectType("WarehouseState", { implements: PuzzleStateView, description: "A warehouse at one version." })
class WarehouseStateView extends PuzzleStateView<WarehousePosition> {
  @Field(() => [String], { description: "Top row first. A dot is an empty cell." })
  @PricedAsText(2)
  get rows(): string[] {
    return fields.state.rows(this.scanPosition());
  }

  @Field(() => [CellView], { description: "The containers that the forklift can reach now, in reading order." })
  @PricedAsPoints()
  get reachable(): CellView[] {
    return fields.state.reachable(this.scanPosition());
  }

  @Field(() => [CellView], {
    description: "The empty cells that no path joins to the outside, in reading order. `text` draws them as `#`.",
  })
  @PricedAsPoints()
  get sealed(): CellView[] {
    return fields.state.sealed(this.scanPosition());
  }

  @Field(() => [RequestOptionView], { description: "Every request that would remove something now." })
  @Priced({ units: () => 10, objects: ({ size }) => Math.min(2 * size, 52) })
  get options(): RequestOptionView[] {
    return fields.state.options(this.readPosition());
  }

  @Field(() => WarehousePlanView, {
    nullable: true,
    description:
      "A way to empty the warehouse from here with the forklift alone, in as few requests as could be found.",
  })
  @Priced({ plans: () => true })
  async plan(): Promise<WarehousePlanView> {
    return fields.plan((await this.findPlan()) as Plan<string>);
  }
}

@ObjectType("RequestApplied", { implements: SessionEventView, description: "A move in a warehouse." })
class RequestAppliedView extends SessionEventView<string, WarehousePosition> {
  @Field(() => String, { description: "The request, in upper case." })
  get request(): string {
    return fields.move.request(this.payload);
  }

  @Field(() => Machine, { description: "The machine that it sent." })
  get machine(): Machine {
    return fields.move.machine(this.payload);
  }

  @Field(() => [CellView], { description: "The containers taken, in reading order." })
  @PricedAsPointsOfMove()
  get removed(): CellView[] {
    return fields.move.removed(this.payload, this.stateBefore.scanPosition());
  }
}

export const warehouseViews: Views = {
  description: "Forklift and crane (lesson 388353). Played with `applyRequest`.",
  input: WarehouseInput,
  puzzle: WarehousePuzzleView,
  state: WarehouseStateView,
  moved: RequestAppliedView,
};
