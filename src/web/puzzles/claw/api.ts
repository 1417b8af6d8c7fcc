import { found } from "../../api/failure";
import { asType, graphql } from "../../api/graphql";
import { send } from "../../api/send";
import { type Moment, type Plan, Progress, type Scene, Tally } from "../view";

export interface ClawScene extends Scene {
  readonly moves: readonly number[];
  readonly state: Scene["state"] & {
    readonly board: readonly (readonly number[])[];
    readonly basket: readonly number[];
    readonly tops: readonly (number | null)[];
  };
  readonly before: Scene["before"] & { readonly basket: readonly number[] };
}

const SceneQuery = graphql(
  `
    query ClawScene($id: ID!, $version: Int!, $previous: Int!) {
      session(id: $id) {
        puzzle {
          __typename
          ... on ClawPuzzle {
            moves
          }
        }
        state(version: $version) {
          ...Progress
          ... on ClawState {
            board
            basket
            tops
          }
        }
        before: state(version: $previous) {
          ...Tally
          ... on ClawState {
            basket
          }
        }
      }
    }
  `,
  [Progress, Tally],
);

export async function loadScene(moment: Moment): Promise<ClawScene> {
  const { puzzle, state, before } = found((await send(SceneQuery, moment)).session);
  return {
    moves: asType("ClawPuzzle", puzzle).moves,
    state: asType("ClawState", state),
    before: asType("ClawState", before),
  };
}

const PlanQuery = graphql(`
  query ClawPlan($id: ID!, $version: Int!) {
    session(id: $id) {
      state(version: $version) {
        __typename
        ... on ClawState {
          plan {
            moves
            pops
            optimal
          }
        }
      }
    }
  }
`);

export async function loadPlan(moment: Moment, scene: ClawScene): Promise<Plan> {
  const { state } = found((await send(PlanQuery, moment)).session);
  const { moves, pops, optimal } = found(asType("ClawState", state).plan);
  return { moves: moves.map(String), score: scene.state.score + pops, optimal };
}
