import { ON_WINDOWS } from "../check/child";
import type { Test } from "../check/given-tests";
import type { Words } from "../check/words/words";
import { readPasted } from "../paste/read-pasted";
import { badInput, Refusal } from "../refusal";
import { readText } from "./read-text";

/** Reads the file of `--tests`, and refuses whatever `solve` refuses. */
export async function readTests(file: string, words: Words): Promise<Test[]> {
  try {
    return testsIn(await readText(file, words.pasteTests(ON_WINDOWS ? "Ctrl-Z, Enter" : "Ctrl-D")));
  } catch (error) {
    throw new Error(`--tests ${file}: ${(error as Error).message}`, { cause: error });
  }
}

/** A solution's own text need hold no tests that can be read. */
export function findTests(text: string): Test[] {
  try {
    return testsIn(text);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function testsIn(text: string): Test[] {
  return readPasted(text).map((pasted) => {
    const { line, expected } = pasted;
    try {
      return { puzzle: pasted.create(), line, expected };
    } catch (error) {
      throw error instanceof Refusal ? badInput(`Line ${line} is refused. ${error.message}`) : error;
    }
  });
}
