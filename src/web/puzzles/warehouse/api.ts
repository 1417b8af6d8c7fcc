import { found } from "../../api/failure";
import { asType, graphql } from "../../api/graphql";
import { send } from "../../api/send";
import { type Moment, type Plan, Progress, type Scene, Tally } from "../view";

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface WarehouseScene extends Scene {
  readonly puzzle: { readonly storage: readonly string[]; readonly requests: readonly string[] };
  readonly state: Scene["state"] & {
    readonly rows: readonly string[];
    readonly reachable: readonly Cell[];
    readonly sealed: readonly Cell[];
    readonly options: readonly { request: string; removes: number }[];
  };
  readonly before: Scene["before"] & { readonly rows: readonly string[]; readonly sealed: readonly Cell[] };
}

const SceneQuery = graphql(
  `
    query WarehouseScene($id: ID!, $version: Int!, $previous: Int!) {
      session(id: $id) {
        puzzle {
          __typename
          ... on WarehousePuzzle {
            storage
            requests
          }
        }
        state(version: $version) {
          ...Progress
          ... on WarehouseState {
            rows
            reachable {
              row
              column
            }
            sealed {
              row
              column
            }
            options {
              request
              removes
            }
          }
        }
        before: state(version: $previous) {
          ...Tally
          ... on WarehouseState {
            rows
            sealed {
              row
              column
            }
          }
        }
      }
    }
  `,
  [Progress, Tally],
);

export async function loadScene(moment: Moment): Promise<WarehouseScene> {
  const { puzzle, state, before } = found((await send(SceneQuery, moment)).session);
  return {
    puzzle: asType("WarehousePuzzle", puzzle),
    state: asType("WarehouseState", state),
    before: asType("WarehouseState", before),
  };
}

const PlanQuery = graphql(`
  query WarehousePlan($id: ID!, $version: Int!) {
    session(id: $id) {
      state(version: $version) {
        __typename
        ... on WarehouseState {
          plan {
            requests
            optimal
          }
        }
      }
    }
  }
`);

export async function loadPlan(moment: Moment): Promise<Plan> {
  const { state } = found((await send(PlanQuery, moment)).session);
  const { requests, optimal } = found(asType("WarehouseState", state).plan);
  return { moves: requests, score: 0, optimal };
}
