import { limits, tooMany } from "../limits";
import { badInput } from "../refusal";

/** A blank title is no title. */
export function readTitle(title: string | null | undefined): string | null {
  if (!title) return null;
  checkLabel(title, "title");
  return title.trim() === "" ? null : title;
}

/** A blank search is no search. */
export function readSearch(search: string | null | undefined): string | undefined {
  if (!search) return undefined;
  checkLabel(search, "search");
  return search.trim() || undefined;
}

/**
 * Gives one form to all the ways of writing a text that differ in letter case, width or how accents are composed.
 * The way through upper case joins "ß" with "ss". Titles are stored in this form too, so a change needs a migration.
 */
export function foldCase(text: string): string {
  const lower = text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();
  // Lower case gives Greek a different sigma at the end of a word, and leaves the dot of Turkish "İ" behind.
  return lower.replaceAll("ς", "σ").replaceAll("i\u0307", "i").normalize("NFC");
}

/** PostgreSQL cannot hold NUL and UTF-8 cannot hold a lone surrogate, so neither database is given them. */
export function checkLabel(text: string, name: string): void {
  const limit = limits.labelCharacters;
  // A character is one or two code units, so this much of the text settles it.
  const characters = Array.from(text.slice(0, 2 * limit + 1));
  if (characters.length > limit) throw tooMany(limit, `characters in ${name}`);

  const place = characters.findIndex((character) => character === "\0" || !character.isWellFormed());
  if (place === -1) return;
  const fault = characters[place] === "\0" ? "NUL" : "a lone surrogate";
  throw badInput(`Character ${place + 1} of ${name} is ${fault}, which cannot be stored. Leave it out.`);
}
