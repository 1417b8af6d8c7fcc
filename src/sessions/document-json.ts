// Reads a document's JSON, and tells what is wrong with it in the words of someone who has it open in an editor.
import type { z } from "zod";
import { formatCount, limits, tooMany } from "../limits";
import { misfit, showChoices, strayKey } from "../puzzles/schema";
import { badInput, quote, type Refusal } from "../refusal";
import { surveyJson } from "../survey-json";

export const BAD_DOCUMENT = { reason: "BAD_DOCUMENT" };
export const IMPORT_IT_WHOLE = "Import the whole text of Session.document.";

/** An event holds at most six keys, in the event itself and in its move. */
const MOST_KEYS = 6 * limits.sessionEvents + 100;
const MOST_KEYS_IN_OBJECT = 1_000;
const MOST_VALUES = MOST_KEYS + limits.sessionEvents + limits.jsonValues;

const TYPES: Readonly<Record<string, string>> = {
  number: "a whole number",
  int: "a whole number",
  string: "text in double quotes",
  array: "a list in square brackets",
  object: "an object in braces",
};

export function parseJson(text: string): unknown {
  checkSize(text);
  // Trimming also drops a byte-order mark, whose place is kept so that positions stay right.
  const json = text.trim().padStart(text.trimEnd().length);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw notJson(text.slice(0, json.length), positionOf(error as SyntaxError, json));
  }
}

/** A text with more in it than any session has is refused before it is parsed. */
function checkSize(text: string): void {
  const { values, keys, longestRunOfKeys } = surveyJson(text);
  if (longestRunOfKeys > MOST_KEYS_IN_OBJECT) throw tooMany(MOST_KEYS_IN_OBJECT, "keys in the document's objects");
  if (keys > MOST_KEYS) throw tooMany(MOST_KEYS, "keys in the document");
  if (values > MOST_VALUES) throw tooMany(MOST_VALUES, "values in the document");
}

/** Node.js gives the position of a fault, or else quotes the ten characters on either side of it. */
function positionOf({ message }: SyntaxError, json: string): number {
  if (message.includes("end of JSON")) return json.length;
  const [, token = "", cut, excerpt = ""] = /^Unexpected token '(.+?)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  if (!token) return Number(/at position (\d+)/.exec(message)?.[1] ?? 0);
  return json.indexOf(excerpt) + (cut ? 10 : excerpt.indexOf(token));
}

function notJson(text: string, position: number): Refusal {
  let [line, lineStart] = [1, 0];
  for (let index = 0; index < position; index++) if (text[index] === "\n") [line, lineStart] = [line + 1, index + 1];
  const [found] = text.slice(position, position + 12).split(/(?<=.)[\r\n]/);
  const fault = found
    ? `is not JSON at line ${line}, column ${position - lineStart + 1}, where it reads ${quote(found)}`
    : `is cut short at line ${line}`;
  return badInput(`The document ${fault}. ${IMPORT_IT_WHOLE}`, { ...BAD_DOCUMENT, line });
}

/** Refuses the first fault of a value. */
export function check<Value>(schema: z.ZodType<Value>, json: unknown, advice?: string): Value {
  return schema.parse(json, {
    // Throwing here spares the work of wording all the other faults.
    error(issue): never {
      const { message } = refusalFor(issue);
      throw badInput(advice ? `${message} ${advice}` : message);
    },
  });
}

function refusalFor(issue: z.core.$ZodRawIssue): Refusal {
  if (issue.code === "unrecognized_keys") return strayKey(issue.keys[0], issue.path);
  // An event of an unknown type is reported whole.
  const value = issue.code === "invalid_union" ? (issue.input as { type?: unknown }).type : issue.input;
  return misfit(value, issue.path, wantedBy(issue));
}

function wantedBy(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return TYPES[issue.expected] ?? issue.expected;
    case "invalid_value":
      return showChoices(issue.values);
    case "invalid_union":
      return showChoices((issue as { options?: readonly unknown[] }).options ?? []);
    case "too_small":
      return issue.origin === "array" ? "a list that is not empty" : `at least ${formatCount(Number(issue.minimum))}`;
    case "too_big":
      return `at most ${formatCount(Number(issue.maximum))}`;
    default:
      return "a time from 1970 on, written like 2026-12-25T09:00:00.000Z";
  }
}
