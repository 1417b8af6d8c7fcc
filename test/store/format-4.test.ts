// Every later release must open this fixture to the same states: never remake it. It holds the exports of format 1.
import { startServer } from "../../src";
import { sessions } from "../fixtures/format-1/expected.json";
import { owner, participant } from "../fixtures/format-4/expected.json";
import { Api } from "../support/api";
import { databaseOfFormat, HISTORY } from "../support/fixtures";

test("a database of format 4 opens to the same states, with its participants and its keys", async () => {
  const server = await startServer({ port: 0, database: await databaseOfFormat(4) });
  try {
    const [asOwner, asParticipant] = [owner, participant].map(({ token }) => Api.of(server, token));
    const owned = owner.exports.map((name) => sessions.find((session) => session.export === name)).reverse();
    expect(await asOwner.call("sessions", {}, `nodes { ${HISTORY} }`)).toEqual({
      nodes: owned.map(({ title, events }) => ({ title, events: { nodes: events } })),
    });
    const selection = `nodes { name player { id } session { id ${HISTORY} } }`;
    expect(await asOwner.call("participants", { sessionId: owner.joinedId }, selection)).toEqual({
      nodes: owner.participants,
    });

    expect(await asParticipant.call("play", participant.keyedCall, "event { version } session { joined }")).toEqual({
      event: { version: participant.versionOfCall },
      session: { joined: true },
    });
    expect(await asParticipant.read(participant.leftAloneId, "title joined")).toEqual({
      title: "Deleted lesson",
      joined: false,
    });
  } finally {
    await server.close();
  }
});
