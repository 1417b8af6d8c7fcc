import { type DocumentNode, Lexer, parse, Source, TokenKind, visit } from "graphql";
import { limits, tooMany } from "../../limits";
import { bytesFor } from "./reservation";

const OPENING = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L]);
const CLOSING = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R]);

/** graphql-js finds each error's line by reading the query from its start, so a long query's errors get no line. */
const LOCATED = { characters: 16_384, lines: 500 };

/** Gives the document and about how much memory it takes. Nesting is counted first, since it can overflow the parser's stack. */
export function parseQuery(query: string): { document: DocumentNode; bytes: number } {
  // Comments count as no tokens, but each costs as much as one.
  const lines = query.split(/\r\n?|\n/, limits.queryLines + 1).length;
  if (lines > limits.queryLines) throw tooMany(limits.queryLines, "lines in the query");

  const source = new Source(query);
  const lexer = new Lexer(source);
  let nesting = 0;
  let nodes = 0;
  for (let tokens = 1; lexer.advance().kind !== TokenKind.EOF; tokens++) {
    // A name is a node inside another, such as a field. A pair of brackets is one node.
    nodes += lexer.token.kind === TokenKind.NAME ? 2 : lexer.token.value === undefined ? 0.5 : 1;
    if (OPENING.has(lexer.token.kind)) nesting++;
    if (CLOSING.has(lexer.token.kind)) nesting--;
    if (nesting > limits.queryNesting) throw tooMany(limits.queryNesting, "nested brackets in the query");
    if (tokens > limits.queryTokens) throw tooMany(limits.queryTokens, "tokens in the query");
  }
  const document = parse(source, { noLocation: query.length > LOCATED.characters || lines > LOCATED.lines });
  // A node's location points into the chain of all tokens, which no error needs and which outweighs the nodes.
  if (document.loc)
    visit(document, { enter: ({ loc }) => void Object.assign(loc!, { startToken: null, endToken: null }) });
  return { document, bytes: bytesFor.nodes(nodes) + bytesFor.text(query.length) };
}
