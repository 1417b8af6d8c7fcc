import type { TadaDocumentNode } from "gql.tada";
import { graphql } from "./graphql";
import { type Command, Head } from "./outbox";
import { callOf } from "./post";

/** Anything that adds to a session's log. */
export type Move = (sessionId: string) => Command;

const Change = graphql(
  `
    fragment Change on SessionChange {
      session {
        ...Head
      }
    }
  `,
  [Head],
);

const Play = graphql(
  `
    mutation Play($sessionId: ID!, $key: String, $move: String!) {
      change: play(sessionId: $sessionId, idempotencyKey: $key, moves: [$move]) {
        ...Change
      }
    }
  `,
  [Change],
);

const PlayScript = graphql(
  `
    mutation PlayScript($sessionId: ID!, $key: String, $count: Int) {
      change: playScript(sessionId: $sessionId, idempotencyKey: $key, count: $count) {
        ...Change
      }
    }
  `,
  [Change],
);

const Undo = graphql(
  `
    mutation Undo($sessionId: ID!, $key: String, $count: Int!) {
      change: undo(sessionId: $sessionId, idempotencyKey: $key, count: $count) {
        ...Change
      }
    }
  `,
  [Change],
);

const Redo = graphql(
  `
    mutation Redo($sessionId: ID!, $key: String) {
      change: redo(sessionId: $sessionId, idempotencyKey: $key) {
        ...Change
      }
    }
  `,
  [Change],
);

const LARGEST_INT = 2 ** 31 - 1;

function moveBy<Variables extends { sessionId: string }>(
  operation: TadaDocumentNode<unknown, Variables>,
  variables: NoInfer<Omit<Variables, "sessionId">>,
): Move {
  return (sessionId) => ({
    type: "move",
    sessionId,
    call: callOf(operation, { ...variables, sessionId } as Variables),
  });
}

export const step = moveBy(PlayScript, { count: 1 });
export const finishScript = moveBy(PlayScript, {});
export const undo = moveBy(Undo, { count: 1 });
export const restart = moveBy(Undo, { count: LARGEST_INT });
export const redo = moveBy(Redo, {});

/** A move of any puzzle, written as in `legalMoves`. */
export function written(move: string): Move {
  return moveBy(Play, { move });
}

/** A move that can be written only once those before it are made. `name` tells it from others of its sort. */
export function writtenInTurn(name: string, write: (sessionId: string) => Promise<string>): Move {
  return (sessionId) => ({ ...written(name)(sessionId), complete: async () => ({ move: await write(sessionId) }) });
}

export function ifLegal(move: Move): Move {
  return (sessionId) => ({ ...move(sessionId), ifLegal: true });
}
