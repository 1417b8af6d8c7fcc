import { found } from "../../api/failure";
import { graphql } from "../../api/graphql";
import { read } from "../../api/send";
import type { Plan, Position } from "../view";

const WarehousePlan = graphql(`
  query WarehousePlan($id: ID!, $played: [String!]!) {
    session(id: $id) {
      state(version: 1) {
        after(moves: $played) {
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
  }
`);

export async function loadPlan(position: Position): Promise<Plan> {
  const after = (await read(WarehousePlan, position)).session?.state.after;
  const { requests, optimal } = found(after?.__typename === "WarehouseState" ? after.plan : null);
  return { moves: requests, score: 0, optimal };
}
