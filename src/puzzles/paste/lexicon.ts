export type TokenKind = "number" | "string" | "word" | "open" | "close" | "symbol";

/** The kinds that are not tokens end in the tokeniser. */
export type LexemeKind = TokenKind | "comment" | "decoration";

/** Repeated groups are bounded, so that no text makes a pattern backtrack far. */
const PATTERNS: readonly (readonly [LexemeKind, RegExp])[] = [
  // Brackets that spell a type are no list: Go's `[][]int` here, `int[5][5]` and `vector<int>` below.
  ["word", /(?:\[\d{0,4}\]){1,3}(?:int|string)\w*/y],
  ["open", /[[({]/y],
  ["close", /[\])}]/y],
  // A number that runs into a word is prose: "1번", "2nd", "0.02ms".
  ["word", /\d[\d.]{0,9}(?![a-zA-Z][^a-zA-Z])\p{L}{1,99}/uy],
  // All that clings to a number stays with it, so that "1.5", "1e3" and "3-1" are refused whole.
  ["number", /[-+]?\.?\d\w*(?:[-+*/.:]\d\w*){0,9}/y],
  ["word", /(?:int|String|string)(?: ?\[\d{0,4}\]){1,3}/y],
  ["word", /[\p{L}_$][\p{L}\w$]{0,999}(?:'\p{L}{1,2}| ?#\d+|<[\w<>:, ]{0,60}>|(?:\[\w{0,9}\]){1,3})?/uy],
  // Markdown, docstrings, and the quotes that a spreadsheet puts round a list.
  ["decoration", /[`|\\]+|\*\*+|"""|'''|"(?=\[[[\d"])|(?<=\])"/y],
  ["string", /""[\w.]+""|"[^"\r\n]{0,999}"|'[^'\r\n]{0,999}'/y],
  ["comment", /\/\/+|\/\*+|\*\/|#+/y],
  ["symbol", /[=!<>]=+|[-=]+>|:=|::|-{2,}|\.{3,}|[^]/uy],
];

/** The piece of text that starts at `offset`, which is not white space. */
export function lexemeAt(text: string, offset: number): { kind: LexemeKind; end: number } {
  if (text[offset] !== ",") {
    for (const [kind, pattern] of PATTERNS) {
      pattern.lastIndex = offset;
      if (pattern.test(text)) return { kind, end: pattern.lastIndex };
    }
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
