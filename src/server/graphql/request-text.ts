import { limits, tooMany } from "../../limits";
import { pruneJson, surveyJson } from "../../survey-json";

/** A request has a few values around its variables, such as its query. */
const MOST_VALUES = limits.jsonValues + 1_000;

/**
 * Gives a request's JSON in a form that is quick to parse. `path` leads to its variables. A text with too many values
 * first loses its other lists and objects, such as `extensions`, and is refused only if it still has too many.
 */
export function limitRequestText(json: string, path: readonly string[]): string {
  if (!hasTooManyValues(json)) return json;
  const pruned = pruneJson(json, path);
  if (hasTooManyValues(pruned)) throw tooMany(limits.jsonValues, "values in the variables");
  return pruned;
}

function hasTooManyValues(json: string): boolean {
  return json.length > MOST_VALUES && surveyJson(json).values > MOST_VALUES;
}
