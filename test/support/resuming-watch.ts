import WebSocket from "ws";
import { recipe } from "./docs";
import type { Json } from "./transports";

const { connect, watchSession } = recipe(0);
const stops: (() => void)[] = [];
afterEach(() => stops.splice(0).forEach((stop) => stop()));

/** Follows a whole log by the documented recipe, keeping every message so that a repeat would show. */
export function resumingWatch(url: () => string, sessionId: string, fields = "version") {
  const seen = { events: [] as Json[], errors: undefined as Json };
  const client = connect(() => url().replace("http", "ws"), undefined, { webSocketImpl: WebSocket });
  stops.push(
    watchSession(client, {
      sessionId,
      fields,
      onEvent: (event) => seen.events.push(event),
      onEnd: (errors) => (seen.errors = errors),
    }),
  );
  return seen;
}
