import { found } from "./failure";
import { graphql, type PuzzleInput } from "./graphql";
import { type Command, Head } from "./outbox";
import { callOf } from "./post";
import { send } from "./send";

const CreateSession = graphql(
  `
    mutation CreateSession($puzzle: PuzzleInput!, $title: String!, $key: String) {
      change: createSession(puzzle: $puzzle, title: $title, idempotencyKey: $key) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

export function createSession(puzzle: PuzzleInput, title: string): Command {
  return { type: "create", call: callOf(CreateSession, { puzzle, title }) };
}

const ForkSession = graphql(
  `
    mutation ForkSession($id: ID!, $version: Int!, $title: String!, $key: String) {
      change: forkSession(sessionId: $id, version: $version, title: $title, idempotencyKey: $key) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

export function forkSession(id: string, version: number, title: string): Command {
  return { type: "create", call: callOf(ForkSession, { id, version, title }) };
}

const ImportSession = graphql(
  `
    mutation ImportSession($document: String!, $key: String) {
      change: importSession(document: $document, idempotencyKey: $key) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

export function importSession(document: string): Command {
  return { type: "create", call: callOf(ImportSession, { document }) };
}

const RenameSession = graphql(`
  mutation RenameSession($sessionId: ID!, $title: String!) {
    change: renameSession(sessionId: $sessionId, title: $title) {
      id
    }
  }
`);

export function renameSession(sessionId: string, title: string): Command {
  return { type: "rename", sessionId, call: callOf(RenameSession, { sessionId, title }) };
}

const DeleteSession = graphql(`
  mutation DeleteSession($sessionId: ID!) {
    change: deleteSession(sessionId: $sessionId)
  }
`);

export function deleteSession(sessionId: string): Command {
  return { type: "delete", sessionId, call: callOf(DeleteSession, { sessionId }) };
}

const ExportSession = graphql(`
  query ExportSession($id: ID!) {
    session(id: $id) {
      document
    }
  }
`);

export async function exportSession(id: string): Promise<string> {
  return found((await send(ExportSession, { id })).session).document;
}
