import { limits, tooMany } from "../limits";
import { badInput } from "../refusal";
import { lexemeAt, type TokenKind, toPlainCharacters } from "./lexicon";
import { formatPlace, type Place } from "./place";

export interface Token extends Place {
  readonly kind: TokenKind;
  /** A string's is without its quotes. */
  readonly text: string;
  /** The line breaks since the token before: 0 on the same line, 2 or more after an empty one. */
  readonly breaks: number;
  /** The tabs and upright bars before it on its line, which tell the columns of a table apart. */
  readonly cell: number;
  /** On a line that is commented out. */
  readonly commented: boolean;
}

/** What stands before a line in a quotation, a list or a documentation comment. */
const LINE_MARK = /[>*•-]+(?=\s)|>+|\d{1,3}\.(?=\s)/y;
const REST_OF_LINE = /[^\r\n]*/y;

/** Drops a comment that follows code, and reads one that has a line to itself. */
export function tokenise(text: string): Token[] {
  return new Tokeniser(toPlainCharacters(text)).readAll();
}

export function isSymbol(node: { readonly kind: string; readonly text: string } | undefined, text: string): boolean {
  return node?.kind === "symbol" && node.text === text;
}

class Tokeniser {
  private readonly tokens: Token[] = [];
  private wordCount = 0;
  private offset = 0;
  private line = 1;
  private lineStart = 0;
  private cell = 0;
  private lastTokenLine = 0;
  private commentedLine = 0;
  private inBlockComment = false;

  constructor(private readonly text: string) {}

  readAll(): Token[] {
    for (let count = 0; this.skipSpace(); count++) {
      if (count === limits.pasteTokens)
        throw tooMany(limits.pasteTokens, "numbers, words and punctuation marks in the text");
      if (this.followsCode || !this.skip(LINE_MARK)) this.readLexeme();
    }
    return this.tokens;
  }

  private get followsCode(): boolean {
    return this.lastTokenLine === this.line;
  }

  private readLexeme(): void {
    const { line } = this;
    const column = this.offset - this.lineStart + 1;
    const { kind, end } = lexemeAt(this.text, this.offset);
    const text = this.text.slice(this.offset, end);
    this.offset = end;
    if (kind === "decoration") {
      this.cell += text.split("|").length - 1;
      return;
    }
    if (kind === "comment") return this.readCommentMark(text, { line, column });
    const isData = kind === "number" || kind === "string" || text === ",";
    if (!isData && ++this.wordCount > limits.pasteWords)
      throw tooMany(limits.pasteWords, "words, brackets and symbols in the text");

    this.tokens.push({
      kind,
      text: kind === "string" ? unquote(text) : text,
      line,
      column,
      breaks: line - this.lastTokenLine,
      cell: this.cell,
      commented: this.inBlockComment || this.commentedLine === line,
    });
    this.lastTokenLine = line;
  }

  private readCommentMark(mark: string, place: Place): void {
    if (mark === "*/") this.inBlockComment = false;
    else if (mark.startsWith("/*") && this.followsCode) this.skipBlockComment(place);
    else if (mark.startsWith("/*")) this.inBlockComment = true;
    else if (this.followsCode) this.skip(REST_OF_LINE);
    else this.commentedLine = this.line;
  }

  private skipBlockComment(place: Place): void {
    const end = this.text.indexOf("*/", this.offset - 1);
    if (end === -1) throw badInput(`The comment at ${formatPlace(place)} is never closed. End it with "*/".`);
    while (this.offset < end + 2) this.step();
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    const found = pattern.test(this.text);
    if (found) this.offset = pattern.lastIndex;
    return found;
  }

  /** Whether any text is left. */
  private skipSpace(): boolean {
    while (this.offset < this.text.length && this.text[this.offset] <= " ") this.step();
    return this.offset < this.text.length;
  }

  private step(): void {
    const character = this.text[this.offset++];
    if (character === "\t") this.cell++;
    if (character === "\n" || (character === "\r" && this.text[this.offset] !== "\n")) {
      this.line++;
      this.cell = 0;
      this.lineStart = this.offset;
    }
  }
}

/** A spreadsheet doubles the quotes inside a cell. */
function unquote(text: string): string {
  const quotes = text.startsWith('""') ? 2 : 1;
  return text.slice(quotes, -quotes);
}
