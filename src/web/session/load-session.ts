import type { ResultOf } from "gql.tada";
import { Head } from "../api/commands";
import { graphql } from "../api/graphql";
import { send } from "../api/send";

const OpenSession = graphql(
  `
    query OpenSession($id: ID!) {
      session(id: $id) {
        id
        kind
        title
        editable
        ...Head
        start: state(version: 1) {
          scriptLeft
        }
        puzzle {
          answer
          source
          warnings {
            code
            message
          }
        }
      }
    }
  `,
  [Head],
);

export type Session = NonNullable<ResultOf<typeof OpenSession>["session"]>;

export async function loadSession(id: string): Promise<Session | null> {
  return (await send(OpenSession, { id })).session;
}
