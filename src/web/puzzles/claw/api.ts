import { type Command, Head } from "../../api/commands";
import { found } from "../../api/failure";
import { asType, graphql } from "../../api/graphql";
import { send } from "../../api/send";
import { type Hint, type Moment, Progress, type Scene } from "../view";
import { words } from "./words";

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
          __typename
          ...Progress
          ... on ClawState {
            board
            basket
            tops
          }
        }
        before: state(version: $previous) {
          __typename
          ...Progress
          ... on ClawState {
            basket
          }
        }
      }
    }
  `,
  [Progress],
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

export async function loadHint(moment: Moment): Promise<Hint> {
  const { state } = found((await send(PlanQuery, moment)).session);
  const { moves, pops, optimal } = found(asType("ClawState", state).plan);
  if (pops === 0) return { summary: words.noPlan(optimal), moves: [] };
  return { summary: words.plan(pops, optimal), moves: moves.map(String), first: pick(moves[0]) };
}

const PickMove = graphql(
  `
    mutation PickMove($sessionId: ID!, $idempotencyKey: String!, $column: Int!) {
      change: pickMove(sessionId: $sessionId, idempotencyKey: $idempotencyKey, column: $column) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

export function pick(column: number): Command {
  return (call) => send(PickMove, { ...call, column });
}
