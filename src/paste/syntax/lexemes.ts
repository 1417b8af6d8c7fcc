// The smallest pieces of a text. One set of patterns serves code, Markdown, HTML and CSV, since a paste may mix them.

export type TokenKind = "number" | "string" | "word" | "symbol";

/** The kinds that are no token only affect the tokens after them, and a "decoration" is dropped. */
export type Lexeme = TokenKind | "comment" | "docstring" | "cell" | "row" | "join" | "decoration";

// Repeats are bounded wherever they could backtrack, so that no text is slow to read.

/** Digits that run into a word are prose, as in "1번" and "0.02ms". */
const NOT_PROSE = /(?!\d[\d.]{0,9}(?:[a-zA-Z]{2}|[가-힣]))/;
/** All that clings to a number stays with it, so that "1.5", "1e3" and "3-1" are refused whole. */
const NUMBER = /[-+]?\.?\d\w*(?:(?:[-+*/.:]|\/\/)\d\w*){0,9}/;

const WORD = /(?:\d[\d.]{0,9})?[\p{L}_$][\p{L}\w$]{0,999}/u;
const WORD_END = anyOf(
  /'\p{L}{1,2}(?!\w*')/u, // isn't
  / ?#\d+/, // Example #2
  /<[\w<>:, ]{0,80}>/, // vector<int>
  /(?:\[\w{0,9}\]){1,3}/, // board[5][5]
);
/** These are single words, although they hold brackets or a comment mark. */
const COMPOUND_WORD = anyOf(
  /(?:\[\d{0,4}\]){1,3}(?:int|string)\w*/, // [][]int
  /(?:int|[Ss]tring)(?: ?\[[\d,]{0,4}\]){1,3}/, // int []
  /https?:\/\/[^\s()<>"|]*/,
  /#(?:expect|require)(?=\()/, // Swift asserts with macros.
);

const STRING = anyOf(
  /""[\w.]+""/, // CSV doubles the quotes in a cell.
  /&quot;[\w.]+&quot;/,
  /"(?:[^"\\\n]|\\.){0,999}"/,
  /'(?:[^'\\\n]|\\.){0,999}'/,
);
export const OPENING_QUOTE = /^(?:""(?=.)|&quot;|.)/;

/** These are code, although they begin like Markdown or a comment, or hold brackets and quotes. */
const CODE_SYMBOL = anyOf(
  /(?<=\d)\*\*(?=\d)|(?<=\w )\*\*(?= [\w(])/, // A power has the same spacing on both sides, and bold has not.
  /(?<=[\w\]] ?)(?<!\*\w{1,20})(?:\*\*|\|\|?|\/\/|<<|>>)=(?![=>])/, // x //= 2
  /(?:\|\|?|\*\*)(?= {0,40}[\n/#\\])(?<=(?:^|\n)[^|*=\n]{1,200}=[^|*\n]{1,200}[|*]{1,2})/, // x = 4 |
  /(?<=[[{(]\s{0,9}\d[\d\s]{0,40})(?:\|+|\*\*)/, // [4 | 1]
  /\/(?<=(?:[(,=:!&|]|return)\s{0,40}\/)(?![*/])(?:\\.|\[[^\]\n]{0,40}\]|[^\\/[\n]){1,99}\/[a-z]*(?=[,.;)\n])/, // /[(]/g
);
const LONG_OPERATOR = /[-=]{1,9}>|[-+*/%&^=!<>:]=+|::|<<|\+\+|-{2,}|\.{3,}/y;

const DECORATION = anyOf(
  /`{3,9} ?[a-z][\w+#]{0,15}(?=\n)/, // A Markdown fence may name a language.
  /[`\\]+|\*\*+(?!\/)/, // Markdown marks code, escapes and bold.
  /\*+\//, // The end of a block comment is known from its start.
  /\[[\d;]{1,16}m/, // A terminal sets a colour.
  /"(?= ?\[ ?(?:[[\]\d']|""?[\w.]+"))|(?<=\])"|(?<=[\]"]\] )"/, // A spreadsheet puts a list in quotes.
  /<\/?(?:t[dh]|table|thead|tbody|code|pre|span|div|br|p|strong)(?: [\w-]+="[^"]{0,200}"){0,9} ?\/?>|&nbsp;/,
);

/** The first that matches wins, so the commonest come early. The last matches any character. */
export const PATTERNS: readonly { readonly kind: Lexeme; readonly pattern: RegExp }[] = [
  { kind: "symbol", pattern: /[,(){}\]]/y },
  { kind: "number", pattern: new RegExp(NOT_PROSE.source + NUMBER.source, "y") },
  { kind: "word", pattern: COMPOUND_WORD },
  { kind: "word", pattern: new RegExp(`${WORD.source}(?:${WORD_END.source})?`, "uy") },
  { kind: "symbol", pattern: CODE_SYMBOL },
  { kind: "join", pattern: /(?<= )\\(?=\n)/y },
  { kind: "docstring", pattern: /"""|'''|(?<=[=(] ?)`(?=\n)/y },
  { kind: "cell", pattern: /\|+|<t[dh]\b[^<>]{0,200}>/y },
  { kind: "row", pattern: /<\/?tr\b[^<>]{0,200}>/y },
  { kind: "decoration", pattern: DECORATION },
  { kind: "string", pattern: STRING },
  { kind: "comment", pattern: /\/\/+|\/\*|#+/y },
  { kind: "symbol", pattern: LONG_OPERATOR },
  { kind: "symbol", pattern: /[^]/uy },
];

/** This stands before a line in a quotation, a list or a documentation comment. */
export const LINE_MARK = /[>*•-]+(?=\s)|>+|\d{1,3}\.(?=\s)/y;

function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "y");
}
