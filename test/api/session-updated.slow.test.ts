import { Api } from "../support/api";
import { eventually } from "../support/helpers";
import { launch } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { rawSocket } from "../support/transports";

const { server, api } = sharedServer();

async function follow(url: string, id: string) {
  const { messages, subscribe } = await rawSocket(url);
  subscribe("1", `subscription { sessionUpdated(sessionId: "${id}") { version title state { score } } }`);
  const seen = () => messages.map(({ payload }) => payload.data?.sessionUpdated ?? payload[0].extensions.code);
  return { seen, reaches: (last: unknown) => eventually(() => expect(seen().at(-1)).toEqual(last)) };
}

test.each(["the same", "another"])("it gives the session now, and after each change on %s server", async (which) => {
  const writer = which === "another" ? Api.of(await launch({ database: server.database })) : api;
  const sessionId = await writer.create();
  const { seen, reaches } = await follow(server.url, sessionId);
  await reaches({ version: 1, title: null, state: { score: 0 } });
  await writer.call("playScript", { sessionId });
  await reaches({ version: 9, title: null, state: { score: 4 } });
  await writer.call("renameSession", { sessionId, title: "Mine" });
  await reaches({ version: 9, title: "Mine", state: { score: 4 } });
  await writer.call("deleteSession", { sessionId });
  await reaches("NOT_FOUND");
  expect(seen()).toHaveLength(4);
});

test("it is NOT_FOUND for a session that does not exist", async () => {
  const { seen, reaches } = await follow(server.url, "unknown");
  await reaches("NOT_FOUND");
  expect(seen()).toEqual(["NOT_FOUND"]);
});
