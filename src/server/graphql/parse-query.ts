import { type DocumentNode, Lexer, parse, Source, TokenKind } from "graphql";
import { limits, tooMany } from "../../limits";

const OPENING = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L]);
const CLOSING = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R]);

/** graphql-js finds each error's line by reading the query from its start, so a long query's errors get no line. */
const LOCATED = { characters: 16_384, lines: 500 };

/** Counts tokens and nesting first, because deep nesting overflows the parser's stack. */
export function parseQuery(query: string): DocumentNode {
  // Comments count as no tokens, but each costs as much as one.
  const lines = query.split(/\r\n?|\n/, limits.queryLines + 1).length;
  if (lines > limits.queryLines) throw tooMany(limits.queryLines, "lines in the query");

  const source = new Source(query);
  const lexer = new Lexer(source);
  let nesting = 0;
  for (let tokens = 1; lexer.advance().kind !== TokenKind.EOF; tokens++) {
    if (OPENING.has(lexer.token.kind)) nesting++;
    if (CLOSING.has(lexer.token.kind)) nesting--;
    if (nesting > limits.queryNesting) throw tooMany(limits.queryNesting, "nested brackets in the query");
    if (tokens > limits.queryTokens) throw tooMany(limits.queryTokens, "tokens in the query");
  }
  return parse(source, { noLocation: query.length > LOCATED.characters || lines > LOCATED.lines });
}
