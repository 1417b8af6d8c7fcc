import {
  type DocumentNode,
  Lexer,
  type OperationDefinitionNode,
  parse,
  print,
  separateOperations,
  Source,
  TokenKind,
  visit,
} from "graphql";
import { limits, tooMany } from "../../limits";
import { bytesFor } from "./reservation";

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
  const document = parse(source, { noLocation: query.length > LOCATED.characters || lines > LOCATED.lines });
  // A node's place points into the chain of all tokens, which no error needs and which outweighs the nodes.
  if (document.loc)
    visit(document, { enter: ({ loc }) => void Object.assign(loc!, { startToken: null, endToken: null }) });
  return document;
}

/** Gives one operation with its fragments, holding on to nothing else of a large query. */
export function keepOnly(operation: OperationDefinitionNode, document: DocumentNode): DocumentNode {
  const own = separateOperations(document)[operation.name?.value ?? ""];
  // A name is a slice of the query's text and keeps all of it alive, so the names of a long text are made anew.
  return document.loc ? own : parse(print(own), { noLocation: true });
}

/** Estimates the memory that a parsed query takes. */
export function documentBytes(document: DocumentNode): number {
  let nodes = 0;
  let characters = document.definitions[0].loc?.source.body.length ?? 0;
  visit(document, {
    enter(node) {
      nodes++;
      if ("value" in node && typeof node.value === "string") characters += node.value.length;
    },
  });
  return bytesFor.nodes(nodes) + 2 * characters;
}
