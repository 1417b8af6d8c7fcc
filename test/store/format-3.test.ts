// Every later release must open this fixture to the same states: never remake it. It holds the exports of format 1.
import { startServer } from "../../src";
import { sessions } from "../fixtures/format-1/expected.json";
import { added, ofApp } from "../fixtures/format-3/expected.json";
import { Api } from "../support/api";
import { databaseOfFormat, HISTORY } from "../support/fixtures";

test("a database of format 3 opens to the same states, with its names, both tokens and the app's player", async () => {
  const authenticate = (token: string) => (token === "the app's" ? { id: ofApp.appId } : null);
  const server = await startServer({ port: 0, database: await databaseOfFormat(3), authenticate });
  try {
    for (const [token, { player, exports }] of [
      [added.token, added],
      [added.unusedToken, added],
      ["the app's", ofApp],
    ] as const) {
      const api = Api.of(server, token);
      expect(await api.call("viewer", {}, "id name createdAt")).toEqual(player);
      const owned = sessions.filter((session) => exports.includes(session.export)).reverse();
      expect(await api.call("sessions", {}, `nodes { ${HISTORY} }`)).toEqual({
        nodes: owned.map(({ title, events }) => ({ title, events: { nodes: events } })),
      });
    }
    expect(await Api.of(server, added.token).refused("viewer")).toMatchObject({ code: "UNAUTHENTICATED" });
  } finally {
    await server.close();
  }
});
