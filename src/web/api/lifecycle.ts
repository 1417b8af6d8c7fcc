import { v4 as uuid } from "uuid";
import { found } from "./failure";
import { graphql, type PuzzleInput } from "./graphql";
import { send } from "./send";

const CreateSession = graphql(`
  mutation CreateSession($puzzle: PuzzleInput!, $title: String!, $key: String!) {
    createSession(puzzle: $puzzle, title: $title, idempotencyKey: $key) {
      session {
        id
      }
    }
  }
`);

export async function createSession(puzzle: PuzzleInput, title: string): Promise<string> {
  return found((await send(CreateSession, { puzzle, title, key: uuid() })).createSession).session.id;
}

const ForkSession = graphql(`
  mutation ForkSession($id: ID!, $version: Int!, $key: String!) {
    forkSession(sessionId: $id, version: $version, idempotencyKey: $key) {
      session {
        id
      }
    }
  }
`);

export async function forkSession(id: string, version: number): Promise<string> {
  return found((await send(ForkSession, { id, version, key: uuid() })).forkSession).session.id;
}

const ImportSession = graphql(`
  mutation ImportSession($document: String!, $key: String!) {
    importSession(document: $document, idempotencyKey: $key) {
      session {
        id
      }
    }
  }
`);

export async function importSession(document: string): Promise<string> {
  return found((await send(ImportSession, { document, key: uuid() })).importSession).session.id;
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

const RenameSession = graphql(`
  mutation RenameSession($id: ID!, $title: String!) {
    renameSession(sessionId: $id, title: $title) {
      id
    }
  }
`);

export async function renameSession(id: string, title: string): Promise<void> {
  await send(RenameSession, { id, title });
}

const DeleteSession = graphql(`
  mutation DeleteSession($id: ID!) {
    deleteSession(sessionId: $id)
  }
`);

export async function deleteSession(id: string): Promise<void> {
  await send(DeleteSession, { id });
}
