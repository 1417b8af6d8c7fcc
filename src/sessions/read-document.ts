import { z } from "zod";
import type { Requester } from "../concurrency/requester";
import type { Scheduler } from "../concurrency/scheduler";
import { checkJsonSize, checkLimit, limits } from "../limits";
import { catalog, puzzleKinds } from "../puzzles/catalog";
import { badInput, Refusal } from "../refusal";
import { BAD_DOCUMENT, check, IMPORT_IT_WHOLE, parseJson } from "./document-json";
import type { Draft } from "./drafts";
import { created, FORMAT, logged, moved, type SessionEvent } from "./events";
import { readTitle } from "./labels";
import { Timeline } from "./timeline";

const EVENTS_PER_STEP = 2_000;

const formatSchema = z.object({ format: z.int().min(1) });

const documentSchema = z.strictObject({
  format: z.literal(FORMAT),
  title: z.string().nullish(),
  kind: z.enum(puzzleKinds),
  puzzle: z.unknown(),
  events: z.array(z.unknown()).min(1),
});

const isInRange = (time: string): boolean => Date.parse(time) >= 0 && Date.parse(time) < Date.UTC(10_000, 0);
const stamp = { version: z.int(), createdAt: z.iso.datetime({ offset: true }).refine(isInRange).transform(Date.parse) };
const firstEventSchema = z.strictObject({ ...stamp, version: z.literal(1), type: z.literal("created") });
const laterEventSchema = z.discriminatedUnion("type", [
  z.strictObject({ ...stamp, type: z.literal("moved"), move: z.unknown() }),
  z.strictObject({ ...stamp, type: z.enum(["undone", "redone"]), count: z.int32() }),
]);

/** Replays an exported document, refusing a history that play could not have made. */
export async function readDocument(text: string, scheduler: Scheduler, requester: Requester): Promise<Draft> {
  const json = parseJson(text);
  const { format } = at("The document", () => check(formatSchema, json, IMPORT_IT_WHOLE));
  if (format > FORMAT) {
    throw badInput(
      `The document has format ${format}, and this server reads up to ${FORMAT}. Use a newer server.`,
      BAD_DOCUMENT,
    );
  }
  const { title, kind, puzzle: input, events } = at("The document", () => check(documentSchema, json));
  checkLimit(events.length, limits.sessionEvents, "events in the document", "TOO_MANY_EVENTS");
  checkJsonSize(input, "the document's puzzle");

  const descriptor = catalog[kind];
  const puzzle = at("The document's puzzle", () => descriptor.create(descriptor.inputSchema(input)));
  const timeline = new Timeline(puzzle);
  const [first, ...later] = events;
  const { createdAt } = at(1, () => check(firstEventSchema, first));
  timeline.extend(0, [logged(created(puzzle), createdAt)]);
  for (const event of later) {
    if (timeline.version % EVENTS_PER_STEP === 0) await scheduler.yieldIfDue(requester);
    at(timeline.version + 1, () => replay(timeline, event));
  }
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
      ? moved(catalog[puzzle.kind].moveSchema(line.move, ["move"]))
      : { type: line.type, payload: line.count };
  timeline.replay(logged(event, line.createdAt));
}

/** Adds the place, or the event's version, to a refusal. A move that is illegal makes the document malformed. */
function at<Value>(place: string | number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const code = error.code === "LIMIT_EXCEEDED" ? error.code : "BAD_USER_INPUT";
    const version = typeof place === "number" ? place : undefined;
    const details = { ...(code === "BAD_USER_INPUT" && BAD_DOCUMENT), version, ...error.details };
    const subject = version ? `Event ${version} of the document` : place;
    throw new Refusal(code, `${subject} is refused. ${error.message}`, details);
  }
}
