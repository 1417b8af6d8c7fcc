import { ON_WINDOWS } from "../check/child";
import type { Test } from "../check/given-tests";
import { printable } from "../check/printable";
import { whyUnreadable } from "../check/source";
import type { Words } from "../check/words/words";
import { readPasted } from "../paste/read-pasted";
import { Refusal } from "../refusal";
import { readText } from "./read-text";

/** A case that was read, but that is no puzzle. */
class RefusedTest extends Error {
  constructor(
    readonly line: number,
    readonly refusal: Refusal,
  ) {
    super(refusal.message);
  }
}

/** Reads the file of `--tests`, and refuses whatever `solve` refuses. */
export async function readTests(file: string, words: Words): Promise<Test[]> {
  try {
    return testsIn(await readText(file, words.pasteTests(ON_WINDOWS ? "Ctrl-Z, Enter" : "Ctrl-D")));
  } catch (error) {
    throw new Error(printable(`--tests ${file}: ${explain(error as Error, words)}`), { cause: error });
  }
}

/** A solution's own text need hold no tests that can be read. */
export function findTests(text: string): Test[] {
  try {
    return testsIn(text);
  } catch (error) {
    if (error instanceof Refusal || error instanceof RefusedTest) return [];
    throw error;
  }
}

function testsIn(text: string): Test[] {
  return readPasted(text).map((pasted) => {
    const { line, expected } = pasted;
    try {
      return { puzzle: pasted.create(), line, expected };
    } catch (error) {
      throw error instanceof Refusal ? new RefusedTest(line, error) : error;
    }
  });
}

function explain(error: Error, words: Words): string {
  if (error instanceof RefusedTest) return `${words.testRefused(error.line)} ${words.refusal(error.refusal)}`;
  return error instanceof Refusal ? words.refusal(error) : whyUnreadable(error, words);
}
