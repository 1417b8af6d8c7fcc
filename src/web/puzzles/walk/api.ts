import { type Move, writtenInTurn } from "../../api/commands";
import { found } from "../../api/failure";
import { asType, graphql } from "../../api/graphql";
import { send } from "../../api/send";
import { type Moment, Progress, type Scene, Tally } from "../view";
import { type Direction, type Point, stepsToCorner, writeMove } from "./geometry";
import { type Survey, survey } from "./survey";

export interface WalkScene extends Scene, Survey {
  /** The shortest way from the start. */
  readonly shortest: readonly Point[];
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
            start {
              __typename
              ... on WalkState {
                route {
                  ...Place
                }
              }
            }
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
          ...Tally
        }
      }
    }
  `,
  [Progress, Tally, Place],
);

export async function loadScene(moment: Moment): Promise<WalkScene> {
  const session = found((await send(SceneQuery, moment)).session);
  const [puzzle, state] = [asType("WalkPuzzle", session.puzzle), asType("WalkState", session.state)];
  const shortest = asType("WalkState", puzzle.start).route;
  return { puzzle, state, before: session.before, shortest, ...survey(puzzle, state.playedMoves) };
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
export function runToCorner(outline: readonly Point[], direction: Direction): Move {
  return writtenInTurn(`${direction} to the corner`, async (id) => {
    const { state } = found((await send(PositionQuery, { id })).session);
    return writeMove({ direction, steps: stepsToCorner(outline, asType("WalkState", state).position, direction) });
  });
}
