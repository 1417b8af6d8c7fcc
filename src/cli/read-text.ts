import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { badInput } from "../refusal";

/** Reads a file, or standard input for "-". `prompt` is shown to someone who has to type it. */
export async function readText(file: string, prompt: string): Promise<string> {
  if (file === "-" && process.stdin.isTTY) console.error(prompt);
  const pasted = file === "-" ? await text(process.stdin) : await readFile(file, "utf8");
  // Read as UTF-8, a UTF-16 file has a NUL between any two digits, which would make two numbers of one.
  if (pasted.includes("\0")) throw badInput("The text is not UTF-8. Save it as UTF-8.", { reason: "NOT_UTF8" });
  return pasted;
}
