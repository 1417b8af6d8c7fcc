import { found } from "./failure";
import { graphql, type PuzzleInput } from "./graphql";
import { type Made, makeSession } from "./new-sessions";
import { callOf } from "./post";
import { send, sendOnce } from "./send";

const Change = graphql(`
  fragment Change on SessionChange {
    session {
      id
    }
  }
`);

const CreateSession = graphql(
  `
    mutation CreateSession($puzzle: PuzzleInput!, $title: String!, $key: String) {
      change: createSession(puzzle: $puzzle, title: $title, idempotencyKey: $key) {
        ...Change
      }
    }
  `,
  [Change],
);

export function createSession(puzzle: PuzzleInput, title: string): Promise<Made | undefined> {
  return makeSession({ call: callOf(CreateSession, { puzzle, title }) });
}

const ForkSession = graphql(
  `
    mutation ForkSession($sessionId: ID!, $version: Int!, $title: String!, $key: String) {
      change: forkSession(sessionId: $sessionId, version: $version, title: $title, idempotencyKey: $key) {
        ...Change
      }
    }
  `,
  [Change],
);

export function forkSession(sessionId: string, version: number, title: string): Promise<Made | undefined> {
  return makeSession({ call: callOf(ForkSession, { sessionId, version, title }), source: sessionId });
}

const ImportSession = graphql(
  `
    mutation ImportSession($document: String!, $key: String) {
      change: importSession(document: $document, idempotencyKey: $key) {
        ...Change
      }
    }
  `,
  [Change],
);

export function importSession(document: string): Promise<Made | undefined> {
  return makeSession({ call: callOf(ImportSession, { document }) });
}

const RenameSession = graphql(`
  mutation RenameSession($sessionId: ID!, $title: String!) {
    renameSession(sessionId: $sessionId, title: $title) {
      id
    }
  }
`);

/** It is tried only once. A rename has no idempotency key, so a repeat could land on a newer title. */
export async function renameSession(sessionId: string, title: string, wanted: AbortSignal): Promise<void> {
  found((await sendOnce(callOf(RenameSession, { sessionId, title }), wanted)).renameSession);
}

const DeleteSession = graphql(`
  mutation DeleteSession($sessionId: ID!) {
    deleteSession(sessionId: $sessionId)
  }
`);

export function deleteSession(sessionId: string, wanted: AbortSignal): Promise<unknown> {
  return send(callOf(DeleteSession, { sessionId }), wanted);
}
