import { FORMAT, type LoggedEvent } from "./events";
import type { Session } from "./session";

/** Writes JSON with one event a line, so that it reads and compares well. */
export function writeDocument({ record, timeline }: Session): string {
  const lines = timeline.logUpTo(record.version).map((event, index) => {
    const createdAt = new Date(event.createdAt).toISOString();
    return `    ${JSON.stringify({ version: index + 1, createdAt, type: event.type, ...detailsOf(event) })}`;
  });
  return `{
  "format": ${FORMAT},
  "title": ${JSON.stringify(record.title)},
  "kind": "${record.kind}",
  "puzzle": ${JSON.stringify(timeline.puzzle.input)},
  "events": [
${lines.join(",\n")}
  ]
}
`;
}

function detailsOf({ type, payload }: LoggedEvent): object {
  if (type === "created") return {};
  return type === "moved" ? { move: payload } : { count: payload };
}
