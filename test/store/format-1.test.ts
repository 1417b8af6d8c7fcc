// The fixtures were written by release 1.0. Every later release must open them to the same states: never remake them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import expected from "../fixtures/format-1/expected.json";
import { Api } from "../support/api";
import { databaseOfFormat, HISTORY } from "../support/fixtures";
import { launch } from "../support/server";

const fixture = (name: string) => join(__dirname, "../fixtures/format-1", name);

test("a database of format 1 opens to the same states, and its tokens and keys still work", async () => {
  const database = await databaseOfFormat(1);
  const api = Api.of(await launch({ database }), expected.token);
  for (const { id, title, events } of expected.sessions) {
    expect(await api.read(id, HISTORY)).toEqual({ title, events: { nodes: events } });
  }

  const sessionId = expected.sessions[1].id;
  expect(await api.call("sessions", {}, "nodes { id }")).toEqual({ nodes: [{ id: sessionId }] });
  expect(await api.create({ example: "claw-1" }, { idempotencyKey: "claw" })).toBe(sessionId);
  const repeat = await api.call(
    "pickMove",
    { sessionId, column: 1, idempotencyKey: "first pick" },
    "event { version }",
  );
  expect(repeat.event.version).toBe(2);
});

test("exports of format 1 import to the same states", async () => {
  const api = Api.of(await launch());
  for (const { export: name, title, events } of expected.sessions) {
    const { session } = await api.call(
      "importSession",
      { document: readFileSync(fixture(name), "utf8") },
      `session { ${HISTORY} }`,
    );
    expect(session).toEqual({ title, events: { nodes: events } });
  }
});
