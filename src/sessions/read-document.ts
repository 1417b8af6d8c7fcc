import { z } from "zod";
import { checkJsonSize, checkLimit, limits } from "../limits";
import { catalog, puzzleKinds } from "../puzzles/catalog";
import { badInput, Refusal } from "../refusal";
import type { Draft } from "./drafts";
import { created, FORMAT, logged, moved, type SessionEvent } from "./events";
import { readTitle } from "./labels";
import { Timeline } from "./timeline";

const formatSchema = z.object({ format: z.int().min(1) });

const documentSchema = z.strictObject({
  format: z.literal(FORMAT),
  title: z.string().nullish(),
  kind: z.enum(puzzleKinds),
  puzzle: z.unknown(),
  events: z.array(z.unknown()).min(1),
});

const epochMilliseconds = z.number().refine((time) => time >= 0 && time < Date.UTC(10_000, 0), "Out of range");
const stamp = {
  version: z.int(),
  createdAt: z.iso
    .datetime({ offset: true, error: "Expected a time such as 2026-12-25T09:00:00.000Z" })
    .transform(Date.parse)
    .pipe(epochMilliseconds),
};
const firstEventSchema = z.strictObject({ ...stamp, version: z.literal(1), type: z.literal("created") });
const laterEventSchema = z.discriminatedUnion("type", [
  z.strictObject({ ...stamp, type: z.literal("moved"), move: z.unknown() }),
  z.strictObject({ ...stamp, type: z.enum(["undone", "redone"]), count: z.int32() }),
]);

/** Replays an exported document, refusing a history that play could not have made. */
export function readDocument(text: string): Draft {
  const json = parseJson(text);
  const { format } = at("The document", () => check(formatSchema, json));
  if (format > FORMAT) {
    throw badInput(`The document has format ${format}, and this server reads up to ${FORMAT}. Use a newer server.`);
  }
  const { title, kind, puzzle: input, events } = at("The document", () => check(documentSchema, json));
  checkLimit(events.length, limits.sessionEvents, "events in the document");
  checkJsonSize(input, "the document's puzzle");

  const descriptor = catalog[kind];
  const puzzle = at("The document's puzzle", () => descriptor.create(check(descriptor.inputSchema, input)));
  const timeline = new Timeline(puzzle);
  const [first, ...later] = events;
  const { createdAt } = at("Event 1 of the document", () => check(firstEventSchema, first));
  timeline.extend(0, [logged(created(puzzle), createdAt)]);
  for (const event of later) at(`Event ${timeline.version + 1} of the document`, () => replay(timeline, event));
  return { title: readTitle(title), timeline, createdAt: Date.now() };
}

function replay(timeline: Timeline, json: unknown): void {
  const line = check(laterEventSchema, json);
  const { version, puzzle } = timeline;
  if (line.version !== version + 1) {
    throw badInput(
      `Its version is ${line.version}, not ${version + 1}. An event is missing, repeated or out of order.`,
    );
  }

  const event: SessionEvent =
    line.type === "moved"
      ? moved(check(catalog[puzzle.kind].moveSchema, line.move))
      : { type: line.type, payload: line.count };
  timeline.replay(logged(event, line.createdAt));
}

function parseJson(text: string): unknown {
  // Trimming also drops a byte-order mark, whose place is kept so that positions stay right.
  const json = text.trim().padStart(text.trimEnd().length);
  try {
    return JSON.parse(json);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = message.includes("end of JSON") ? json.length : Number(/at position (\d+)/.exec(message)?.[1]);
    if (Number.isNaN(position)) throw badInput(`The document is not JSON: ${message.replace(/\s+/g, " ")}.`);
    const line = json.slice(0, position).split("\n").length;
    throw badInput(
      position < json.length
        ? `The document is not JSON at line ${line}: ${message}.`
        : `The document is cut short at line ${line}. Import the whole text of Session.document.`,
    );
  }
}

function check<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw badInput(path.length > 0 ? `${message}, at ${z.core.toDotPath(path)}.` : `${message}.`);
}

/** Adds the place to a refusal. A move that is illegal makes the document malformed. */
function at<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const code = error.code === "LIMIT_EXCEEDED" ? error.code : "BAD_USER_INPUT";
    throw new Refusal(code, `${place} is refused. ${error.message}`);
  }
}
