import { limits, tooMany } from "../limits";
import { formatPlace, type Place, refusal } from "./place";

export interface Token extends Place {
  readonly kind: "number" | "string" | "word" | "symbol";
  /** A string's text is without its quotes. */
  readonly text: string;
  /** The line breaks since the token before: 0 on the same line, 2 or more after an empty one. */
  readonly lineBreaks: number;
  /** The tabs, upright bars and HTML cells before it in its row, which tell the columns of a table apart. */
  readonly cell: number;
  /** The column where its line begins, which for a commented-out line is that of the comment mark. */
  readonly indent: number;
  /** Whether it is the first to spell its word, and so names no variable that was set above it. */
  readonly isNew: boolean;
  trailingComment?: string;
}

/** The kinds that are no token only affect the tokens after them, and a "decoration" is dropped. */
type Lexeme = Token["kind"] | "comment" | "docstring" | "cell" | "row" | "join" | "decoration";

// Repeats are bounded wherever they could backtrack, so that no text is slow to read.

/** Digits that run into a word are prose, as in "1번" and "0.02ms". */
const NOT_PROSE = /(?!\d[\d.]{0,9}(?:[a-zA-Z]{2}|[가-힣]))/;
/** All that clings to a number stays with it, so that "1.5", "1e3" and "3-1" are refused whole. */
const NUMBER = /[-+]?\.?\d\w*(?:(?:[-+*/.:]|\/\/)\d\w*){0,9}/;

const WORD = /(?:\d[\d.]{0,9})?[\p{L}_$][\p{L}\w$]{0,999}/u;
const WORD_END = anyOf(
  /'\p{L}{1,2}(?!\w*')/u, // isn't
  / ?#\d+/, // Example #2
  /<[\w<>:, ]{0,40}>/, // vector<int>
  /(?:\[\w{0,9}\]){1,3}/, // board[5][5]
);
/** These are single words, although they hold brackets or a comment mark. */
const COMPOUND_WORD = anyOf(
  /(?:\[\d{0,4}\]){1,3}(?:int|string)\w*/, // [][]int
  /(?:int|[Ss]tring)(?: ?\[[\d,]{0,4}\]){1,3}/, // int []
  /https?:\/\/[^\s()<>"|]*/,
  /(?:#expect|#require|assert_eq!)(?=\()/, // Swift and Rust assert with macros.
);

const STRING = anyOf(
  /""[\w.]+""/, // CSV doubles the quotes in a cell.
  /&quot;[\w.]+&quot;/,
  /"(?:[^"\\\n]|\\.){0,999}"/,
  /'(?:[^'\\\n]|\\.){0,999}'/,
);
const OPENING_QUOTE = /^(?:""(?=.)|&quot;|.)/;

/** These are code, although they begin like Markdown or a comment, or hold brackets and quotes. */
const CODE_SYMBOL = anyOf(
  /(?<=\d)\*\*(?=\d)|(?<=\w )\*\*(?= [\w(])/, // A power has the same spacing on both sides, and bold has not.
  /(?<=[\w\]] ?)(?<!\*\w{1,20})(?:\*\*|\|\|?|\/\/|<<|>>)=(?![=>])/, // x //= 2
  /(?<=[[{(]\s{0,9}\d[\d\s]{0,40})(?:\|+|\*\*)/, // [4 | 1]
  /\/(?<=(?:[(,=:!&|]|return)\s{0,40}\/)(?![*/])(?:\\.|\[[^\]\n]{0,40}\]|[^\\/[\n]){1,99}\/[a-z]*(?=[,.;)\n])/, // /[(]/g
);
const LONG_OPERATOR = /[-=]{1,9}>|[-+*/%&^=!<>:]=+|::|<<|\+\+|-{2,}|\.{3,}/y;

const DECORATION = anyOf(
  /`{3,9}[a-z][\w+#]{0,15}(?=\n)/, // A Markdown fence may name a language.
  /[`\\]+|\*\*+(?!\/)/, // Markdown marks code, escapes and bold.
  /\*+\//, // The end of a block comment is known from its start.
  /\[[\d;]{1,16}m/, // A terminal sets a colour.
  /"(?=\[ ?(?:[[\]\d']|""?[\w.]+"))|(?<=\])"/, // A spreadsheet puts a list in quotes.
  /<\/?(?:t[dh]|table|thead|tbody|code|pre|span|div|br|p|strong)(?: [\w-]+="[^"]{0,200}"){0,9} ?\/?>|&nbsp;/,
);

/** The first that matches wins, so the commonest come early. The last matches any character. */
const PATTERNS: readonly { readonly kind: Lexeme; readonly pattern: RegExp }[] = [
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
const LINE_MARK = /[>*•-]+(?=\s)|>+|\d{1,3}\.(?=\s)/y;
const LONGEST_COMMENT = 200;

function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "y");
}

export function tokenise(text: string): Token[] {
  return withoutPrintedOutput(new Tokeniser(withoutTemplateText(text)).readAll());
}

class Tokeniser {
  private readonly tokens: Token[] = [];
  private readonly names = new Set<string>();
  private readonly isPython: boolean;
  private words = 0;
  private offset = 0;
  private line = 1;
  private lineStart = 0;
  private indent = 0;
  private lineBreaks = 1;
  private paragraph = 0;
  private cell = 0;
  private inHtmlRow = false;
  private commentEnd = 0;

  constructor(private readonly text: string) {
    this.isPython = /\bdef \w{1,99}\(/.test(text);
  }

  readAll(): Token[] {
    for (let count = 0; this.skipSpace(); count++) {
      if (count === limits.pasteTokens)
        throw tooMany(limits.pasteTokens, "numbers, words and punctuation marks", "TEXT_TOO_LONG");
      const start = this.offset;
      this.indent ||= start - this.lineStart + 1;
      if (this.lineBreaks > 0 && this.skip(LINE_MARK)) continue;
      const { kind } = PATTERNS.find(({ pattern }) => this.skip(pattern))!;
      this.read(kind, this.text.slice(start, this.offset), start);
    }
    return this.tokens;
  }

  private read(kind: Lexeme, text: string, start: number): void {
    if (kind === "cell") this.cell += text.startsWith("|") ? text.length : 1;
    else if (kind === "row") this.readRowTag(text);
    else if (kind === "join") this.lineBreaks--;
    else if (kind === "docstring") this.openComment(text);
    else if (kind === "comment") this.readComment(text, start);
    else if (kind !== "decoration") this.add(kind, text, start);
  }

  private add(kind: Token["kind"], written: string, start: number): void {
    const isWord = kind !== "number" && kind !== "string" && written !== ",";
    if (isWord && ++this.words > limits.pasteWords)
      throw tooMany(limits.pasteWords, "words, brackets and symbols", "TEXT_TOO_LONG");
    const quotes = kind === "string" ? OPENING_QUOTE.exec(written)![0].length : 0;
    const text = written.slice(quotes, written.length - quotes);
    if (this.lineBreaks > 1) this.paragraph++;
    const { line, lineBreaks, paragraph, cell, indent, offset: end } = this;
    const column = start - this.lineStart + 1;
    const commented = start < this.commentEnd;
    const isNew = kind === "word" && !this.names.has(text);
    if (isNew) this.names.add(text);
    this.tokens.push({ kind, text, line, column, start, end, paragraph, commented, lineBreaks, cell, indent, isNew });
    this.lineBreaks = 0;
  }

  /** An HTML row counts as one line, however it is laid out. */
  private readRowTag(tag: string): void {
    this.inHtmlRow = !tag.startsWith("</");
    this.lineBreaks = 1;
    this.cell = 0;
  }

  private openComment(closer: string): void {
    if (this.offset > this.commentEnd) this.commentEnd = this.find(closer) + closer.length;
  }

  /** A comment that has its line to itself is tokenised like code, because it may hold a case. */
  private readComment(mark: string, start: number): void {
    const code = this.lineBreaks === 0 ? this.tokens.at(-1) : undefined;
    if (code && mark === "//" && this.isFloorDivision(code)) this.add("symbol", mark, start);
    else if (code) this.readTrailingComment(code, mark, start);
    else this.openComment(mark === "/*" ? "*/" : "\n");
  }

  private readTrailingComment(code: Token, mark: string, start: number): void {
    const end = mark === "/*" ? this.find("*/") + 2 : this.find("\n");
    if (end > this.text.length) {
      const place = formatPlace({ line: this.line, column: start - this.lineStart + 1 });
      throw refusal("COMMENT", code, `The comment at ${place} is never closed. End it with "*/".`);
    }
    code.trailingComment ??= this.text.slice(this.offset, end).slice(0, LONGEST_COMMENT);
    while (this.offset < end) this.step();
  }

  /** Python divides with the mark that starts a comment elsewhere. A division is refused, so it is the safe guess. */
  private isFloorDivision(before: Token): boolean {
    const followsOperand = before.kind === "number" || before.kind === "word";
    if (!followsOperand && before.text !== ")" && before.text !== "]") return false;
    if (this.isPython) return true;

    const [right] = this.text.slice(this.offset, this.offset + 80).split(/[\n#]/, 1);
    const isProse = /[\w)] +\w|[^ -~]/.test(right.replace(/ (?:if|else|and|or) /g, "+"));
    if (!/^ ?[-\w(]/.test(right) || isProse) return false;
    const closesBracket = right.split(/[)\]]/).length > right.split(/[([]/).length;
    if (closesBracket) return true;

    const left = this.text.slice(this.lineStart, Math.min(before.start, this.lineStart + 200)).trimStart();
    const isDeclarationOrRow = /^(?:val |let |const |var |[[|])/.test(left);
    const mayBeNumber = followsOperand || /= ?\([^,]*$/.test(left);
    return mayBeNumber && !isDeclarationOrRow && (left.includes("=") || /^ ?[\d(]/.test(right));
  }

  private find(closer: string): number {
    const index = this.text.indexOf(closer, this.offset);
    return index === -1 ? this.text.length : index;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    const found = pattern.test(this.text);
    if (found) this.offset = pattern.lastIndex;
    return found;
  }

  /** Tells whether any text is left. */
  private skipSpace(): boolean {
    while (this.text.charCodeAt(this.offset) <= 32) this.step();
    return this.offset < this.text.length;
  }

  private step(): void {
    const character = this.text[this.offset++];
    if (character === "\t" && !this.inHtmlRow) this.cell++;
    if (character !== "\n") return;
    this.line++;
    this.lineStart = this.offset;
    this.indent = 0;
    if (this.inHtmlRow) return;
    this.lineBreaks++;
    this.cell = 0;
  }
}

/**
 * Drops what a program printed, since those lists are no puzzle. For each test (테스트), the judge shows
 * the input (입력값), then its verdict (실행 결과), and then what was printed (출력).
 */
function withoutPrintedOutput(tokens: readonly Token[]): Token[] {
  let section: "input" | "verdict" | "printed" | undefined;
  return tokens.filter(({ text, lineBreaks }, index) => {
    if (lineBreaks > 0) {
      const startsProse = section === "printed" && lineBreaks > 1 && /^[가-힣]/.test(text);
      if (text === "입력값") section = "input";
      else if (text === "테스트" || startsProse) section = undefined;
      else if (text === "실행" && section === "input") section = "verdict";
      else if (text === "출력" && section === "verdict" && tokens[index + 1]?.text === ":") section = "printed";
    }
    return section !== "printed";
  });
}

const SPACES = "\u00a0\u1680\u2002\u2003\u2007\u2009\u200a\u200b\u200c\u200d\u200e\u200f\u202f\u205f\u2060\u3000\ufeff";
/** Each plain character is followed by those that look like it. */
const LOOKALIKES = ['"“”„‟″«»', "'‘’‚‛′", "-−‐‑‒–", ",、", ":\u3009\u232a", "\n\u0085\u2028\u2029", ` ${SPACES}`];

/** Undoes what word processors and input methods do to code. Lines and columns stay true. */
export function toPlainCharacters(text: string): string {
  let plain = text.replace(/\r\n?/g, "\n").replace(/[！-～]+/g, (wide) => wide.normalize("NFKC"));
  for (const [one, ...alike] of LOOKALIKES) plain = plain.replace(new RegExp(`[${alike.join("")}]`, "g"), one);
  return plain;
}

const MEASURE = "len|sum|min|max|any|all|abs|round|id|type|str|join|count|index";
const CONVERSION = "list|tuple|set|array|copy|sorted|reversed|enumerate|zip|Counter";
const ONLY_READS = new RegExp(String.raw`\b(?:${MEASURE}|${CONVERSION})\(|\bmap\((?:${MEASURE}),`, "g");

/** A string such as `#${n}` or f"{moves.pop()}" holds code. Its other text is blanked where it could pass for code. */
function withoutTemplateText(text: string): string {
  return text.replace(/`[^`\n]{0,999}`|(?<=[\s(,=+])f(["']).{0,999}?\1/g, (string) => {
    if (string.startsWith("`")) return string.includes("${") ? blank(string, /\$\{[^{}]*\}|[[\]()#/'"]+/g) : string;
    return string.includes("{") ? `""${blank(string.slice(2), /\{[^{}]*\}|.[^{]*/g)}` : string;
  });
}

/** Spares JavaScript's holes, and those of Python that assign, or call a function that may change something. */
function blank(text: string, parts: RegExp): string {
  const holdsCode = (part: string): boolean => /^\$\{|^\{(?=.*\}$).*(?:\(|:=)/.test(part.replace(ONLY_READS, ""));
  return text.replace(parts, (part) => (holdsCode(part) ? part : " ".repeat(part.length)));
}
