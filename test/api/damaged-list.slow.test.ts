import { Api } from "../support/api";
import { sql } from "../support/database";
import { launch, type Server } from "../support/server";
import { transports } from "../support/transports";

let server: Server;
const ids: string[] = [];
beforeAll(async () => {
  server = await launch();
  while (ids.length < 3) ids.unshift(await Api.of(server).create());
  const key = `(SELECT key FROM sessions WHERE id = '${ids[1]}')`;
  await sql(server.database, `UPDATE events SET payload = '{' WHERE session_key = ${key}`);
  server = await server.restart();
});

describe.each(transports)("over %s, a damaged session", (_, connect) => {
  test("is left out of a page that needs its log, and is named beside the data", async () => {
    const { data, errors } = await connect(server.url)(
      "{ sessions { nodes { id } edges { node { ...F } } } } fragment F on Session { id state { score } }",
    );
    expect(data.sessions).toEqual({
      nodes: [{ id: ids[0] }, { id: ids[2] }],
      edges: [ids[0], ids[2]].map((id) => ({ node: { id, state: { score: 0 } } })),
    });
    expect(errors).toMatchObject([{ path: ["sessions"], extensions: { code: "DATA_DAMAGED", sessionId: ids[1] } }]);
  });

  test("is listed where its log is not needed", async () => {
    expect(await connect(server.url)("{ sessions { nodes { id canUndo @skip(if: true) } } }")).toEqual({
      data: { sessions: { nodes: ids.map((id) => ({ id })) } },
    });
  });

  test("does not stop the paging", async () => {
    const api = new Api(connect(server.url));
    const pages = [];
    for (let after = null, more = true; more;) {
      const selection = "nodes { id canUndo } pageInfo { endCursor hasNextPage }";
      const { nodes, pageInfo } = (await api.attempt("sessions", { first: 1, after }, selection)).data.sessions;
      pages.push(nodes.map(({ id }) => id));
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    expect(pages).toEqual([[ids[0]], [], [ids[2]]]);
  });
});
