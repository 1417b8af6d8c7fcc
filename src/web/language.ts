const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ko");

export const language = preferred ?? "en";

/** Picks the reader's wording. The types make a missing translation an error. */
export function translated<Words>(wordings: { en: Words; ko: NoInfer<Words> }): Words {
  return wordings[language];
}

const numbers = new Intl.NumberFormat(language);

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** For English nouns with a regular plural: "1 move", "2,000 moves". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
