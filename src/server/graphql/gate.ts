import {
  type DocumentNode,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  validate,
} from "graphql";
import { LRUCache } from "lru-cache";
import { Budget } from "../../api/cost/budget";
import { BEFORE_ANY_PUZZLE, estimateObject } from "../../api/cost/estimate";
import { checkJsonSize } from "../../limits";
import { checkShape, fragmentsOf } from "./check-shape";
import { parseQuery } from "./parse-query";
import { RequestErrors } from "./request-errors";
import { UnconditionalSubscriptionRule } from "./unconditional-subscription-rule";

/** A parsed query can take a hundred times the memory of its text. */
const CACHED_QUERY_CHARACTERS = 256 * 1024;

export interface OperationRequest {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown> | null;
}

export interface Admitted {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  /** What a reply costs before the size of any board is known. */
  readonly baseCost: number;
}

/** Every check that comes before an operation runs. HTTP and WebSocket both go through it, and so behave alike. */
export class Gate {
  private readonly valid = new LRUCache<string, DocumentNode>({
    maxSize: CACHED_QUERY_CHARACTERS,
    maxEntrySize: CACHED_QUERY_CHARACTERS / 8,
    sizeCalculation: (_, query) => query.length,
  });

  constructor(readonly schema: GraphQLSchema) {}

  /** Throws a `Refusal` or `RequestErrors`. */
  admit({ query, operationName, variables }: OperationRequest): Admitted {
    const { schema } = this;
    const document = this.valid.get(query) ?? this.read(query);
    const operation = getOperationAST(document, operationName);
    if (!operation) {
      throw new RequestErrors("OPERATION_RESOLUTION_FAILURE", "operationName must name one of the query's operations.");
    }

    checkJsonSize(variables, "the variables");
    const given = getVariableValues(schema, operation.variableDefinitions ?? [], variables ?? {}, { maxErrors: 1 });
    if (given.errors) throw new RequestErrors("BAD_USER_INPUT", given.errors.slice(0, 1));

    const scope = { schema, fragments: fragmentsOf(document), variableValues: given.coerced };
    const baseCost = estimateObject(scope, BEFORE_ANY_PUZZLE, schema.getRootType(operation.operation)!, [operation]);
    new Budget(baseCost).checkRoomFor(0);
    return { document, operation, baseCost };
  }

  private read(query: string): DocumentNode {
    let document: DocumentNode;
    try {
      document = parseQuery(query);
    } catch (error) {
      throw error instanceof GraphQLError ? new RequestErrors("GRAPHQL_PARSE_FAILED", [error]) : error;
    }
    checkShape(document);
    const unsure = validate(this.schema, document, [UnconditionalSubscriptionRule]);
    const errors = unsure.length > 0 ? unsure : validate(this.schema, document, undefined, { maxErrors: 10 });
    if (errors.length > 0) throw new RequestErrors("GRAPHQL_VALIDATION_FAILED", errors);
    this.valid.set(query, document);
    return document;
  }
}
