import { type Command, Head } from "../../api/commands";
import { Failure, found } from "../../api/failure";
import { asType, graphql } from "../../api/graphql";
import { send } from "../../api/send";
import { type Moment, Progress, type Scene } from "../view";
import type { Direction, Leg, Point } from "./geometry";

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

/** A key that is held down runs into the next corner, which is no mistake to report. */
export function walkLegIfPossible(leg: Leg): Command {
  return (call) =>
    walkLeg(leg)(call).catch((thrown) => {
      if (Failure.from(thrown).code === "ILLEGAL_MOVE") return { change: null };
      throw thrown;
    });
}
