import { checkLabel } from "../limits";

/** A blank title is no title. A participant's name follows the same rules. */
export function readTitle(title: string | null | undefined, argument = "title"): string | null {
  if (!title) return null;
  checkLabel(title, argument);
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
