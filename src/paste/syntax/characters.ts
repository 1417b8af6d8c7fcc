const SPACES = "\u00a0\u1680\u2002\u2003\u2007\u2009\u200a\u200b\u200c\u200d\u200e\u200f\u202f\u205f\u2060\u3000\ufeff";
/** Each plain character is followed by those that look like it. */
const LOOKALIKES = ['"“”„‟″«»', "'‘’‚‛′", "-−‐‑‒–", ",、", ":\u3009\u232a", "\n\u0085\u2028\u2029", ` ${SPACES}`];

/** Undoes what word processors and input methods do to code. Lines and columns stay true. */
export function toPlainCharacters(text: string): string {
  let plain = text.replace(/\r\n?/g, "\n").replace(/[！-～]+/g, (wide) => wide.normalize("NFKC"));
  for (const [one, ...alike] of LOOKALIKES) plain = plain.replace(new RegExp(`[${alike.join("")}]`, "g"), one);
  return plain;
}
