import type { ResultOf } from "gql.tada";
import { Failure } from "../api/failure";
import { graphql } from "../api/graphql";
import { callOf } from "../api/post";
import { readReply } from "../api/send";

const ReadPuzzles = graphql(`
  query ReadPuzzles($text: String!) {
    readPuzzles(text: $text) {
      line
      expected
      puzzle {
        kind
        answer
        source
        ... on WarehousePuzzle {
          storage
          requests
        }
        ... on ClawPuzzle {
          board
          moves
        }
        ... on WalkPuzzle {
          rectangle
        }
        warnings {
          code
          message
        }
      }
    }
  }
`);

export interface Solved {
  readonly puzzle: NonNullable<ResultOf<typeof ReadPuzzles>["readPuzzles"][number]["puzzle"]>;
  readonly expected: number | null;
}

export interface PastedCase {
  readonly line: number;
  readonly result: Solved | Failure;
}

/** Each puzzle of the text, or why it was refused. A text that cannot be read at all gives one refusal. */
export async function readPaste(text: string): Promise<PastedCase[] | Failure> {
  try {
    const { data, errors } = await readReply(callOf(ReadPuzzles, { text }));
    return data.readPuzzles.map(({ line, puzzle, expected }, index) => ({
      line,
      result: puzzle ? { puzzle, expected } : Failure.from(errors.find(({ path }) => path?.[1] === index)),
    }));
  } catch (thrown) {
    const failure = Failure.from(thrown);
    if (failure.code === "ABANDONED") throw failure;
    return failure;
  }
}
