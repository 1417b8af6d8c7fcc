import { Field, ObjectType } from "type-graphql";
import type { SessionChange } from "../../sessions/session";
import type { Context } from "../context";
import { SessionEventView } from "../puzzles/session-event";
import { eventView } from "../puzzles/views";
import { SessionView } from "./session";

@ObjectType("SessionChange", {
  description:
    "An event (of several, the last) and its session. The session may have moved on since: `event.state` never does.",
})
export class SessionChangeView {
  @Field(() => SessionEventView, { description: "What happened." })
  readonly event: SessionEventView;

  @Field(() => SessionView, { description: "The session, at this event's version or a later one." })
  readonly session: SessionView;

  constructor({ record, timeline, version }: SessionChange, context: Context) {
    this.event = eventView(timeline, version, context);
    this.session = new SessionView(record, context, timeline);
  }
}
