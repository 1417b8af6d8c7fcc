import { catalog } from "../../puzzles/catalog";
import type { PuzzleInput, PuzzleKind } from "../../puzzles/rules";
import { found } from "../api/failure";
import { graphql } from "../api/graphql";
import { identity } from "../api/identity";
import { read } from "../api/send";
import type { Log, SessionEvent } from "./log";

const LoadSession = graphql(`
  query LoadSession($id: ID!) {
    session(id: $id) {
      editable
      joined
      document
    }
  }
`);

export interface Session {
  readonly id: string;
  readonly kind: PuzzleKind;
  readonly title: string | null;
  readonly editable: boolean;
  /** Whether its player got it by joining a session, whose owner can watch it. */
  readonly joined: boolean;
  readonly input: PuzzleInput;
  readonly log: Log;
}

interface Document {
  readonly title: string | null;
  readonly kind: PuzzleKind;
  readonly puzzle: object;
  readonly events: readonly { type: SessionEvent["type"]; move?: unknown; count?: number }[];
}

export async function loadDocument(id: string): Promise<{ editable: boolean; joined: boolean; document: string }> {
  return found((await read(LoadSession, { id })).session);
}

/** The document is the one field that holds the whole log with its moves, and the server replays no board for it. */
export async function loadSession(id: string): Promise<Session> {
  const { editable, joined, document } = await loadDocument(id);
  const { title, kind, puzzle, events } = JSON.parse(document) as Document;
  return {
    id,
    kind,
    title,
    // With a token that is refused, the answer was a guest's.
    editable: editable && identity.value.trouble !== "refused",
    joined,
    input: { [kind.toLowerCase()]: puzzle } as PuzzleInput,
    log: events.map(({ type, move, count }) =>
      type === "moved" ? { type, move: catalog[kind].writeMove(move) } : { type, count: count! },
    ),
  };
}
