import { found } from "../../api/failure";
import { graphql } from "../../api/graphql";
import { read } from "../../api/send";
import type { Plan, Position, Scene } from "../view";

const ClawPlan = graphql(`
  query ClawPlan($id: ID!, $played: [String!]!) {
    session(id: $id) {
      state(version: 1) {
        after(moves: $played) {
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
  }
`);

export async function loadPlan(position: Position, { state }: Scene): Promise<Plan> {
  const after = (await read(ClawPlan, position)).session?.state.after;
  const { moves, pops, optimal } = found(after?.__typename === "ClawState" ? after.plan : null);
  return { moves: moves.map(String), score: state.score + pops, optimal };
}
