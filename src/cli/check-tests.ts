import { readFile } from "node:fs/promises";
import { text as readStream } from "node:stream/consumers";
import { ON_WINDOWS } from "../check/child";
import type { Test } from "../check/given-tests";
import type { Words } from "../check/words/words";
import { readPasted } from "../paste/read-pasted";
import { badInput, Refusal } from "../refusal";

/** Reads the file of `--tests`, and refuses whatever `solve` refuses. */
export async function readTests(file: string, words: Words): Promise<Test[]> {
  if (file === "-" && process.stdin.isTTY) console.error(words.pasteTests(ON_WINDOWS ? "Ctrl-Z, Enter" : "Ctrl-D"));
  try {
    return testsIn(file === "-" ? await readStream(process.stdin) : await readFile(file, "utf8"));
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
  if (text.includes("\0")) throw badInput("The text is not UTF-8. Save it as UTF-8.");
  return readPasted(text).map((pasted) => {
    const { line, expected } = pasted;
    try {
      return { puzzle: pasted.create(), line, expected };
    } catch (error) {
      throw error instanceof Refusal ? badInput(`Line ${line} is refused. ${error.message}`) : error;
    }
  });
}
