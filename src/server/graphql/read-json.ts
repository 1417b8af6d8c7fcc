import { z } from "zod";
import type { Asker } from "../../concurrency/asker";
import { limits } from "../../limits";
import { Refusal } from "../../refusal";
import { surveyJson } from "../../survey-json";
import type { JsonPart } from "../../workers/jobs";
import type { Workers } from "../../workers/workers";
import type { GraphqlRequest } from "./check-request";
import { RequestErrors, unreadable } from "./errors";

/** A request has a few values around its variables, such as its query. */
const MOST_VALUES = limits.jsonValues + 1_000;

export const REQUEST_KEYS = ["query", "operationName", "variables"];

const members = z.custom<Record<string, unknown>>((value) => typeof value === "object" && !Array.isArray(value));
const requestSchema = z.object({
  query: z.string().optional(),
  operationName: z.string().nullish(),
  variables: members.nullish(),
  extensions: members.nullish(),
});

/** A text with very many values would hold up every caller. A worker parses it, and only the `wanted` part comes back. */
export async function parseJson(text: string, wanted: JsonPart, workers: Workers, asker: Asker): Promise<unknown> {
  const isCrowded = text.length > MOST_VALUES && surveyJson(text).values > MOST_VALUES;
  try {
    return JSON.parse(isCrowded ? await workers.run(asker, "pickFromJson", { text, ...wanted }) : text);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable((error as Error).message);
  }
}

export function toRequest(json: unknown): GraphqlRequest {
  const { query, operationName, variables, extensions } = requestSchema.safeParse(json).data ?? {};
  if (query !== undefined) return { query, operationName: operationName || undefined, variables: variables ?? {} };
  // A client that sent only a hash falls back to the whole query on exactly this answer.
  if (!extensions?.persistedQuery) throw notARequest();
  throw new RequestErrors("PERSISTED_QUERY_NOT_SUPPORTED", "PersistedQueryNotSupported", 200);
}

export function notARequest(): RequestErrors {
  return new RequestErrors(
    "BAD_REQUEST",
    'Send one JSON object with a "query" string, and "variables" as an object, under Content-Type: application/json. ' +
      "To try the API in a browser, open /graphiql.",
  );
}
