import { limits, tooMany } from "../../limits";
import { formatPlace, type Place, refusal } from "../place";
import { type Lexeme, LINE_MARK, OPENING_QUOTE, PATTERNS, type TokenKind } from "./lexemes";

export interface Token extends Place {
  readonly kind: TokenKind;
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

const LONGEST_COMMENT = 200;

export function tokenise(text: string): Token[] {
  return new Tokeniser(text).readAll();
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
