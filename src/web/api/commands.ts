import type { ResultOf } from "gql.tada";
import { Failure } from "./failure";
import { graphql } from "./graphql";
import { send } from "./send";

/** Where a session's log stands. It is small, so that following thousands of events costs little. */
export const Head = graphql(`
  fragment Head on Session {
    version
    canUndo
    canRedo
  }
`);
export type Head = ResultOf<typeof Head>;

/** A move, or any other mutation that adds to a session's log. */
export type Command = (call: {
  sessionId: string;
  idempotencyKey: string;
}) => Promise<{ change: { session: Head } | null }>;

const PlayScript = graphql(
  `
    mutation PlayScript($sessionId: ID!, $idempotencyKey: String!, $count: Int) {
      change: playScript(sessionId: $sessionId, idempotencyKey: $idempotencyKey, count: $count) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

const Undo = graphql(
  `
    mutation Undo($sessionId: ID!, $idempotencyKey: String!, $count: Int!) {
      change: undo(sessionId: $sessionId, idempotencyKey: $idempotencyKey, count: $count) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

const Redo = graphql(
  `
    mutation Redo($sessionId: ID!, $idempotencyKey: String!) {
      change: redo(sessionId: $sessionId, idempotencyKey: $idempotencyKey) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

const LARGEST_INT = 2 ** 31 - 1;

export const step: Command = (call) => send(PlayScript, { ...call, count: 1 });
export const finishScript: Command = (call) => send(PlayScript, call);
export const undo: Command = (call) => send(Undo, { ...call, count: 1 });
export const restart: Command = (call) => send(Undo, { ...call, count: LARGEST_INT });
export const redo: Command = (call) => send(Redo, call);

/** For a move that may well be illegal by the time its turn comes, through no mistake of the player's. */
export function ifLegal(command: Command): Command {
  return (call) =>
    command(call).catch((thrown) => {
      if (Failure.from(thrown).code === "ILLEGAL_MOVE") return { change: null };
      throw thrown;
    });
}
