import { shorten } from "../session/title";

const LONGEST_NAME = 60;
const TYPES = { json: "application/json", csv: "text/csv" };

export function saveFile(name: string, extension: keyof typeof TYPES, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  Object.assign(document.createElement("a"), { href, download: `${shorten(name, LONGEST_NAME)}.${extension}` }).click();
  URL.revokeObjectURL(href);
}
