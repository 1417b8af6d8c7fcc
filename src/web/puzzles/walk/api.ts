import { type Command, Head } from "../../api/commands";
import { found } from "../../api/failure";
import { asType, graphql } from "../../api/graphql";
import { send } from "../../api/send";
import { type Moment, Progress, type Scene } from "../view";
import { type Direction, type Leg, type Point, stepsToCorner } from "./geometry";

export interface WalkScene extends Scene {
  readonly puzzle: {
    readonly rectangle: readonly (readonly number[])[];
    readonly outline: readonly Point[];
    readonly character: Point;
    readonly item: Point;
  };
  readonly state: Scene["state"] & {
    readonly position: Point;
    readonly directions: readonly Direction[];
    readonly distance: number;
    readonly route: readonly Point[];
  };
}

const Place = graphql(`
  fragment Place on Point {
    x
    y
  }
`);

const SceneQuery = graphql(
  `
    query WalkScene($id: ID!, $version: Int!, $previous: Int!) {
      session(id: $id) {
        puzzle {
          __typename
          ... on WalkPuzzle {
            rectangle
            outline {
              ...Place
            }
            character {
              ...Place
            }
            item {
              ...Place
            }
          }
        }
        state(version: $version) {
          __typename
          ...Progress
          ... on WalkState {
            directions
            distance
            position {
              ...Place
            }
            route {
              ...Place
            }
          }
        }
        before: state(version: $previous) {
          ...Progress
        }
      }
    }
  `,
  [Progress, Place],
);

export async function loadScene(moment: Moment): Promise<WalkScene> {
  const { puzzle, state, before } = found((await send(SceneQuery, moment)).session);
  return { puzzle: asType("WalkPuzzle", puzzle), state: asType("WalkState", state), before };
}

const StepWalk = graphql(
  `
    mutation StepWalk($sessionId: ID!, $idempotencyKey: String!, $direction: Direction!, $steps: Int!) {
      change: stepWalk(sessionId: $sessionId, idempotencyKey: $idempotencyKey, direction: $direction, steps: $steps) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

export function walkLeg(leg: Leg): Command {
  return (call) => send(StepWalk, { ...call, ...leg });
}

const PositionQuery = graphql(
  `
    query WalkPosition($id: ID!) {
      session(id: $id) {
        state {
          __typename
          ... on WalkState {
            position {
              ...Place
            }
          }
        }
      }
    }
  `,
  [Place],
);

/** Measures from where the character stands when its turn comes, since the picture may be a few moves behind. */
export function runToCorner(outline: readonly Point[], direction: Direction): Command {
  return async (call) => {
    const { state } = found((await send(PositionQuery, { id: call.sessionId })).session);
    const steps = stepsToCorner(outline, asType("WalkState", state).position, direction);
    return walkLeg({ direction, steps })(call);
  };
}
