import type { Language } from "../puzzles/words";

export { counted, formatCount } from "../puzzles/words";

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ko");

export const language: Language = preferred ?? "en";

/** Picks the reader's wording. The types make a missing translation an error. */
export function translated<Words>(wordings: { en: Words; ko: NoInfer<Words> }): Words {
  return wordings[language];
}
