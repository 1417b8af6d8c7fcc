import type { ResultOf } from "gql.tada";
import { Failure } from "../api/failure";
import { graphql } from "../api/graphql";
import { sendForReply } from "../api/send";

const ReadPuzzles = graphql(`
  query ReadPuzzles($text: String!) {
    readPuzzles(text: $text) {
      expected
      puzzle {
        kind
        answer
        source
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

/** Each puzzle of the text, or why it was refused. A text that cannot be read at all gives one refusal. */
export async function readPaste(text: string): Promise<(Solved | Failure)[]> {
  try {
    const { data, errors } = await sendForReply(ReadPuzzles, { text });
    return data.readPuzzles.map(({ puzzle, expected }, index) =>
      puzzle ? { puzzle, expected } : Failure.fromReply(errors.find(({ path }) => path?.[1] === index)!),
    );
  } catch (thrown) {
    return [Failure.from(thrown)];
  }
}
