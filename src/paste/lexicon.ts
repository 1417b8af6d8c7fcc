export type TokenKind = "number" | "string" | "word" | "open" | "close" | "symbol";

/** Comment marks and decoration make no token. */
export type LexemeKind = TokenKind | "comment" | "decoration";

/** The first that matches wins, so the commonest come early. Repeats are bounded wherever they could backtrack. */
const PATTERNS: readonly { kind: LexemeKind; pattern: RegExp }[] = [
  { kind: "symbol", pattern: /,/y },
  // All that clings to a number stays with it, so that "1.5", "1e3" and "3-1" are refused whole.
  { kind: "number", pattern: /(?!\d[\d.]{0,9}(?:[a-z]{2}|[가-힣]))[-+]?\.?\d\w*(?:[-+*/.:]\d\w*){0,9}/iy },
  // Brackets that spell a type are no list: `[][]int`, `int [] moves`, `board[5][5]`.
  { kind: "word", pattern: /(?:\[\d{0,4}\]){1,3}(?:int|string)\w*|(?:int|[Ss]tring)(?: ?\[\d{0,4}\]){1,3}/y },
  // A power has the same spacing on both sides, which Markdown's bold has not.
  { kind: "symbol", pattern: /(?<=\d)\*\*(?=\d)|(?<=\w )\*\*(?= [\w(])/y },
  // The language that a code fence names.
  { kind: "decoration", pattern: /`{3,9}[a-z][\w+#]{0,15}(?=[\r\n])/y },
  // Markdown, docstrings, a terminal's colours, and the quotes that a spreadsheet puts round a list.
  { kind: "decoration", pattern: /[`|\\]+|\*\*+|"""|'{3}|\[[\d;]{1,16}m|"(?=\[ ?[[\]\d"'])|(?<=\])"/y },
  { kind: "open", pattern: /[[({]/y },
  { kind: "close", pattern: /[\])}]/y },
  // A number that runs into a word is prose: "1번", "2nd", "0.02ms".
  {
    kind: "word",
    pattern:
      /(?:\d[\d.]{0,9})?[\p{L}_$][\p{L}\w$]{0,999}(?:'\p{L}{1,2}| ?#\d+|<[\w<>:, ]{0,40}>|(?:\[\w{0,9}\]){1,3})?/uy,
  },
  { kind: "string", pattern: /""[\w.]+""|"[^"\r\n]{0,999}"|'[^'\r\n]{0,999}'/y },
  { kind: "comment", pattern: /\/\/+|\/\*+|\*\/|#+/y },
  { kind: "symbol", pattern: /[=!<>]=+|[-=]{1,9}>|:=|::|-{2,}|\.{3,}|\P{ASCII}/uy },
];

/** The piece of text that starts at `offset`, which is not white space. */
export function lexemeAt(text: string, offset: number): { kind: LexemeKind; end: number } {
  for (const { kind, pattern } of PATTERNS) {
    pattern.lastIndex = offset;
    if (pattern.test(text)) return { kind, end: pattern.lastIndex };
  }
  return { kind: "symbol", end: offset + 1 };
}

const FULL_WIDTH_SHIFT = 0xfee0;
const LOOKALIKES = {
  '"': "“”„‟″«»",
  "'": "‘’‚‛′",
  "-": "−‐‑‒–",
  ",": "、",
  ":": "〉〉",
  " ": "\u00a0\u1680\u2002\u2003\u2007\u2009\u200a\u200b\u200c\u200d\u200e\u200f\u202f\u205f\u2060\u3000\ufeff",
  "\n": "\u0085\u2028\u2029",
};

const PLAIN_CODES = Uint16Array.from({ length: 0x10000 }, (_, code) =>
  code >= 0xff01 && code <= 0xff5e ? code - FULL_WIDTH_SHIFT : code,
);
for (const [plain, lookalikes] of Object.entries(LOOKALIKES)) {
  for (const lookalike of lookalikes) PLAIN_CODES[lookalike.charCodeAt(0)] = plain.charCodeAt(0);
}

/** Undoes what word processors and input methods do to code. One character gives one, so columns stay true. */
export function toPlainCharacters(text: string): string {
  const bytes = Buffer.from(text, "utf16le");
  const codes = new Uint16Array(bytes.buffer, bytes.byteOffset, text.length);
  for (let index = 0; index < codes.length; index++) codes[index] = PLAIN_CODES[codes[index]];
  return bytes.toString("utf16le");
}
