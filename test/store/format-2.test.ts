// Every later release must open this fixture to the same states: never remake it. It holds the exports of format 1.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sessions } from "../fixtures/format-1/expected.json";
import { ids, token, unusedToken } from "../fixtures/format-2/expected.json";
import { Api } from "../support/api";
import { databaseOfFormat, HISTORY } from "../support/fixtures";
import { launch } from "../support/server";

test("a database of format 2 opens to the same states, and its keys, search and both tokens still work", async () => {
  const server = await launch({ database: await databaseOfFormat(2) });
  const api = Api.of(server, token);
  expect(await api.call("viewer", {}, "name")).toEqual({ name: null });
  for (const { export: name, title, events } of sessions) {
    expect(await api.read(ids[name], HISTORY)).toEqual({ title, events: { nodes: events } });
    const document = readFileSync(join(__dirname, "../fixtures/format-1", name), "utf8");
    const repeat = await api.call("importSession", { document, idempotencyKey: name }, "session { id }");
    expect(repeat.session.id).toBe(ids[name]);
  }

  expect(await Api.of(server, unusedToken).send('{ sessions(search: "a \\"LONG") { nodes { id } } }')).toEqual({
    data: { sessions: { nodes: [{ id: ids["walk.json"] }] } },
  });
  expect(await api.refused("viewer")).toMatchObject({ code: "UNAUTHENTICATED" });
});
