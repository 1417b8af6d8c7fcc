import type { Press } from "../session/log";
import { DEADLINE_MS } from "./connection";
import { graphql, type PuzzleInput } from "./graphql";
import { postWithToken } from "./identity";
import { type Made, submitNewSession, submitPress } from "./outbox";
import { callOf } from "./post";
import { send } from "./send";

const Change = graphql(`
  fragment Change on SessionChange {
    session {
      id
    }
  }
`);

const Play = graphql(
  `
    mutation Play($sessionId: ID!, $version: Int!, $moves: [String!]!, $key: String) {
      change: play(sessionId: $sessionId, expectedVersion: $version, moves: $moves, idempotencyKey: $key) {
        ...Change
      }
    }
  `,
  [Change],
);

const Undo = graphql(
  `
    mutation Undo($sessionId: ID!, $version: Int!, $count: Int!, $key: String) {
      change: undo(sessionId: $sessionId, expectedVersion: $version, count: $count, idempotencyKey: $key) {
        ...Change
      }
    }
  `,
  [Change],
);

const Redo = graphql(
  `
    mutation Redo($sessionId: ID!, $version: Int!, $count: Int!, $key: String) {
      change: redo(sessionId: $sessionId, expectedVersion: $version, count: $count, idempotencyKey: $key) {
        ...Change
      }
    }
  `,
  [Change],
);

/** It is stored only at the version that the user saw, so it never lands on a board that someone else has changed. */
export function savePress(sessionId: string, press: Press): void {
  const { version, events } = press;
  const [first] = events;
  const call =
    first.type === "moved"
      ? callOf(Play, { sessionId, version, moves: events.flatMap((event) => ("move" in event ? event.move : [])) })
      : callOf(first.type === "undone" ? Undo : Redo, { sessionId, version, count: first.count });
  submitPress({ call, sessionId, press });
}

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
  return submitNewSession({ call: callOf(CreateSession, { puzzle, title }) });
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
  return submitNewSession({ call: callOf(ForkSession, { sessionId, version, title }), sessionId });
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
  return submitNewSession({ call: callOf(ImportSession, { document }) });
}

const RenameSession = graphql(`
  mutation RenameSession($sessionId: ID!, $title: String!) {
    renameSession(sessionId: $sessionId, title: $title) {
      id
    }
  }
`);

/** It is tried only once. A rename has no idempotency key, so a repeat could land on a newer title. */
export function renameSession(sessionId: string, title: string): Promise<unknown> {
  return postWithToken(callOf(RenameSession, { sessionId, title }), AbortSignal.timeout(DEADLINE_MS.first));
}

const DeleteSession = graphql(`
  mutation DeleteSession($sessionId: ID!) {
    deleteSession(sessionId: $sessionId)
  }
`);

export function deleteSession(sessionId: string): Promise<unknown> {
  return send(callOf(DeleteSession, { sessionId }));
}
