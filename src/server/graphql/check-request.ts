import { createHash } from "node:crypto";
import {
  type ASTVisitor,
  type DocumentNode,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type OperationTypeNode,
  validate,
  type ValidationContext,
} from "graphql";
import { LRUCache } from "lru-cache";
import { checkCost } from "../../api/cost/budget";
import { BEFORE_ANY_PUZZLE, type Estimate, estimateReply, type Scope } from "../../api/cost/estimate";
import { checkJsonSize, membersOf } from "../../limits";
import { checkShape, fragmentsOf } from "./check-shape";
import { bytesFor } from "./reservation";
import { parseQuery } from "./parse-query";
import { RequestErrors } from "./errors";

/** No input type comes near this many fields. */
const MOST_FIELDS = 1_000;
/** An error shows two levels of a bad value, and the deepest input value lies under four. */
const DEEPEST_WRITTEN = 6;
const CACHE = { maxSize: 16 * 1024 * 1024, maxEntrySize: 1024 * 1024 };

export interface GraphqlRequest {
  readonly query: string;
  readonly operationName?: string;
  readonly variables: Record<string, unknown>;
}

/** A request that is valid and within the limits. */
export interface CheckedRequest extends GraphqlRequest {
  readonly parsed: ParsedQuery;
  /** The memory that its variables take. */
  readonly variableBytes: number;
  readonly definition: OperationDefinitionNode;
  readonly type: `${OperationTypeNode}`;
  /** The first field that it asks for. */
  readonly field: string;
  /** What a reply costs before the size of any board is known. */
  readonly baseCost: Estimate;
}

export interface ParsedQuery {
  readonly document: DocumentNode;
  /** The SHA-256 of its text, in hexadecimal. */
  readonly hash: string;
  readonly fragments: Scope["fragments"];
  readonly bytes: number;
}

/** Parses, validates and prices a request. It remembers the queries that it found valid. */
export class RequestChecker {
  private readonly valid = new LRUCache<string, ParsedQuery>({ ...CACHE, sizeCalculation: ({ bytes }) => bytes });

  constructor(private readonly schema: GraphQLSchema) {}

  knows(query: string): boolean {
    return this.valid.has(query);
  }

  /** Throws a `Refusal` or `RequestErrors`. */
  check({ query, operationName, variables }: GraphqlRequest): CheckedRequest {
    const { schema } = this;
    const parsed = this.valid.get(query) ?? this.parseAndValidate(query);
    const { document, fragments } = parsed;
    const definition = getOperationAST(document, operationName);
    if (!definition) {
      throw new RequestErrors("OPERATION_RESOLUTION_FAILURE", "operationName must name one of the query's operations.");
    }

    const declared = definition.variableDefinitions ?? [];
    for (const { variable } of declared) checkFieldCount(variable.name.value, variables[variable.name.value]);
    const values = checkJsonSize(variables, "the variables");
    const given = getVariableValues(schema, declared, variables, { maxErrors: 1 });
    if (given.errors) throw new RequestErrors("BAD_USER_INPUT", given.errors.slice(0, 1));

    const type = definition.operation;
    const scope = { schema, fragments, variableValues: given.coerced };
    const baseCost = estimateReply(scope, BEFORE_ANY_PUZZLE, schema.getRootType(type)!, [definition]);
    checkCost(baseCost.units);
    const variableBytes = bytesFor.values(values);
    const field = firstField(definition, fragments);
    return { query, operationName, variables, parsed, variableBytes, definition, type, field, baseCost };
  }

  /** Gives a query that has passed `check`, for those who keep only its text. */
  recall(query: string): ParsedQuery {
    return this.valid.get(query) ?? this.remember(query, parse(query));
  }

  private parseAndValidate(query: string): ParsedQuery {
    const parsed = parse(query);
    const { document } = parsed;
    checkShape(document);
    const skippable = query.includes("subscription")
      ? validate(this.schema, document, [UnconditionalSubscriptionRule])
      : [];
    const errors = skippable.length > 0 ? skippable : validate(this.schema, document, undefined, { maxErrors: 10 });
    if (errors.length > 0) throw new RequestErrors("GRAPHQL_VALIDATION_FAILED", errors);
    return this.remember(query, parsed);
  }

  private remember(query: string, parsed: ParsedQuery): ParsedQuery {
    this.valid.set(query, parsed);
    return parsed;
  }
}

function parse(query: string): ParsedQuery {
  try {
    const { document, bytes } = parseQuery(query);
    const hash = createHash("sha256").update(query).digest("hex");
    return { document, hash, fragments: fragmentsOf(document), bytes: Math.ceil(bytes) };
  } catch (error) {
    throw error instanceof GraphQLError ? new RequestErrors("GRAPHQL_PARSE_FAILED", [error]) : error;
  }
}

/** graphql-js would write such an object out in full, twice, only to refuse it. */
function checkFieldCount(variable: string, value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null || depth > DEEPEST_WRITTEN) return;
  const members = membersOf(value);
  if (!Array.isArray(value) && members.length > MOST_FIELDS) {
    throw new RequestErrors(
      "BAD_USER_INPUT",
      `Variable "$${variable}" has an object with far more fields than its type.`,
    );
  }
  for (const member of members) checkFieldCount(variable, member, depth + 1);
}

function firstField(
  { selectionSet }: Pick<OperationDefinitionNode, "selectionSet">,
  fragments: Scope["fragments"],
): string {
  const [first] = selectionSet.selections;
  if (first.kind === Kind.FIELD) return first.name.value;
  return firstField(first.kind === Kind.INLINE_FRAGMENT ? first : fragments[first.name.value], fragments);
}

/** graphql-js 16 throws, even in its own rules, when a subscription's one field may be skipped. This runs before them. */
function UnconditionalSubscriptionRule(context: ValidationContext): ASTVisitor {
  return {
    Directive(node) {
      if (context.getParentType() !== context.getSchema().getSubscriptionType()) return;
      context.reportError(new GraphQLError("The top level of a subscription takes no directives.", { nodes: node }));
    },
  };
}
