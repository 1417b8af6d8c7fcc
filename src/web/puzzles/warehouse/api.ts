import { type Command, Head } from "../../api/commands";
import { found } from "../../api/failure";
import { asType, graphql } from "../../api/graphql";
import { send } from "../../api/send";
import { type Hint, type Moment, Progress, type Scene } from "../view";
import { words } from "./words";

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
  readonly before: Scene["before"] & { readonly rows: readonly string[] };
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
          __typename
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
          __typename
          ...Progress
          ... on WarehouseState {
            rows
          }
        }
      }
    }
  `,
  [Progress],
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

export async function loadHint(moment: Moment): Promise<Hint> {
  const { state } = found((await send(PlanQuery, moment)).session);
  const { requests, optimal } = found(asType("WarehouseState", state).plan);
  return { summary: words.plan(requests.length, optimal), moves: requests, first: applyRequest(requests[0]) };
}

const ApplyRequest = graphql(
  `
    mutation ApplyRequest($sessionId: ID!, $idempotencyKey: String!, $request: String!) {
      change: applyRequest(sessionId: $sessionId, idempotencyKey: $idempotencyKey, request: $request) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

export function applyRequest(request: string): Command {
  return (call) => send(ApplyRequest, { ...call, request });
}
