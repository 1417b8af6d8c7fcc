import { Api, STATE } from "../support/api";
import { eventually, range } from "../support/helpers";
import { resumingWatch } from "../support/resuming-watch";
import { launch } from "../support/server";

test("sessions killed halfway resume where they were, and their subscribers see each version once", async () => {
  const server = await launch();
  const api = Api.of(server);
  const sessions = [];
  for (const [example, answer] of Object.entries({ "warehouse-1": 11, "claw-1": 4, "walk-1": 17 })) {
    const sessionId = await api.create({ example });
    const { session } = await api.call("playScript", { sessionId, count: 2 }, `session { state { ${STATE} } }`);
    const { events } = resumingWatch(() => server.url, sessionId);
    await eventually(() => expect(events).toHaveLength(3));
    sessions.push({ sessionId, answer, session, events });
  }

  await server.restart("SIGKILL");
  for (const { sessionId, answer, session, events } of sessions) {
    expect(await api.read(sessionId, `state { ${STATE} }`)).toEqual(session);
    const { event } = await api.call("playScript", { sessionId }, "event { version state { score } }");
    expect(event.state.score).toBe(answer);
    await eventually(() => expect(events.map(({ version }) => version)).toEqual(range(1, event.version)));
  }
});
