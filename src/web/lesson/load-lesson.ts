import type { PuzzleKind } from "../../puzzles/rules";
import { found } from "../api/failure";
import { graphql } from "../api/graphql";
import { read } from "../api/send";

const LoadLesson = graphql(`
  query LoadLesson($id: ID!) {
    local
    session(id: $id) {
      kind
      title
      puzzle {
        answer
        start {
          scriptLeft
        }
      }
    }
  }
`);

/** A session, as one that people are invited to. */
export interface Lesson {
  readonly id: string;
  readonly kind: PuzzleKind;
  readonly title: string | null;
  /** Missing in free play. */
  readonly answer?: number;
  /** Whether the server answers only its own machine. */
  readonly isLocal: boolean;
}

export async function loadLesson(id: string): Promise<Lesson> {
  const { local, session } = await read(LoadLesson, { id });
  const { kind, title, puzzle } = found(session);
  return { id, kind, title, answer: puzzle.start.scriptLeft > 0 ? puzzle.answer : undefined, isLocal: local };
}
