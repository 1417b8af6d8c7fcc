import { Api } from "../support/api";
import { sql } from "../support/database";
import { times } from "../support/helpers";
import { launch } from "../support/server";

test("participants' long and damaged logs never break the list", async () => {
  let server = await launch();
  const token = await Api.of(server).newToken();
  const sessionId = await Api.of(server, token).create();
  const ids: string[] = [];
  // The long logs together are more than one reply may read.
  for (const moves of [1, 1, ...times(26, () => 19_998)]) {
    const student = Api.of(server, await Api.of(server).newToken());
    const { id } = (await student.call("joinSession", { sessionId }, "session { id }")).session;
    const count = Math.ceil(moves / 2);
    for (const half of times(2, () => times(count, () => "1")))
      await student.call("play", { sessionId: id, moves: half });
    ids.push(id);
  }
  const key = `(SELECT key FROM sessions WHERE id = '${ids[0]}')`;
  await sql(server.database, `UPDATE events SET payload = '{' WHERE session_key = ${key}`);
  server = await server.restart();

  const table = () =>
    Api.of(server, token).attempt("participants", { sessionId }, "totalCount nodes { session { id state { score } } }");
  const idsIn = ({ data }) => data.participants.nodes.map(({ session }) => session.id);
  const first = await table();
  expect(first.data.participants.totalCount).toBe(28);
  expect(idsIn(first)).toContain(ids[1]);
  expect(new Set(first.errors.map(({ extensions }) => extensions.code))).toEqual(
    new Set(["DATA_DAMAGED", "LIMIT_EXCEEDED"]),
  );

  const second = await table();
  expect(idsIn(second)).toEqual(ids.slice(1));
  expect(second.errors).toMatchObject([{ extensions: { code: "DATA_DAMAGED", sessionId: ids[0] } }]);
});
