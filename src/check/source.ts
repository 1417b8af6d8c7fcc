import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { NotRun } from "./not-run";
import type { Words } from "./words/words";

const LONGEST_QUOTE = 200;

export interface Source {
  /** The file's name as the user gave it, for messages. */
  readonly file: string;
  readonly text: string;
  /** A file in another encoding is run all the same, because it usually differs only in its comments. */
  readonly isUtf8: boolean;
}

export async function readSource(file: string): Promise<Source> {
  try {
    const bytes = await readFile(file);
    return { file, text: new TextDecoder().decode(bytes), isUtf8: isUtf8(bytes) };
  } catch (error) {
    throw new NotRun((words) => whyUnreadable(error as NodeJS.ErrnoException, words));
  }
}

export function whyUnreadable({ code, message }: NodeJS.ErrnoException, words: Words): string {
  if (code === "ENOENT") return words.noSuchFile;
  return code === "EISDIR" ? words.isFolder : words.unreadable(code ?? message);
}

export function quoteLine({ file, text }: Source, line: number): string {
  return `${file}:${line}: ${text.split("\n")[line - 1]?.trim().slice(0, LONGEST_QUOTE) ?? ""}`;
}
