import { connect } from "node:net";
import { embed, httpWith, userOf } from "../support/embedded";
import { eventually, range, times } from "../support/helpers";

const cookie = "user=ann";

/** Sends every query at once on one connection, and collects what comes back. */
function pipeline({ url }: { url: string }, queries: string[]) {
  const { host, hostname, port, pathname } = new URL(url);
  const head = `POST ${pathname} HTTP/1.1\r\nHost: ${host}\r\nCookie: ${cookie}\r\nContent-Type: application/json`;
  const bodies = queries.map((query) => JSON.stringify({ query }));
  const socket = connect(Number(port), hostname).on("error", () => {});
  let received = "";
  socket.on("data", (text) => (received += text));
  socket.write(bodies.map((body) => `${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`).join(""));
  return { socket, replies: () => received.match(/^\{.*\}$/gm)?.map((line) => JSON.parse(line)) ?? [] };
}

test("pipelined moves are all answered, and apply in the order sent", async () => {
  const app = await embed();
  const columns = range(1, 30);
  const sessionId = await httpWith(app, { cookie }).create({ claw: { board: [columns] } });
  // The padding spreads them over several reads, so the connection is paused and resumed with a body half read.
  const { replies } = pipeline(
    app,
    columns.map(
      (column) =>
        `mutation { pickMove(sessionId: "${sessionId}", column: ${column}) { event { version } } } ${" ".repeat(9_000)}`,
    ),
  );
  await eventually(() => expect(replies().map(({ data }) => data.pickMove.event.version - 1)).toEqual(columns));
});

test("a connection that is far ahead is not read, runs one request at a time, and holds up nobody else", async () => {
  let release: () => void;
  const authenticateRequest = jest
    .fn(async (request) => userOf(request))
    .mockImplementationOnce(() => new Promise((resolve) => (release = () => resolve(null))));
  const app = await embed({ authenticateRequest });
  let parsed = 0;
  app.http.on("request", () => parsed++);
  const { socket, replies } = pipeline(app, Array(11_900).fill("{ viewer { id } }"));
  await eventually(() => expect(release).toBeDefined());

  await httpWith(app, { cookie: "user=bo" }).create();
  expect(authenticateRequest.mock.calls.map(([request]) => userOf(request).id)).toEqual(["ann", "bo"]);
  release();
  await eventually(() => expect(replies().length).toBeGreaterThan(5));
  // One read holds some hundreds of them.
  expect(parsed - replies().length).toBeLessThan(2_000);
  socket.destroy();
});

test("when very many wait in all, those far ahead are closed, and their room comes back", async () => {
  const app = await embed({
    logLevel: "silent",
    authenticateRequest: ({ url }) => (url.endsWith("stuck") ? new Promise(() => {}) : null),
  });
  const { hostname, port } = new URL(app.url);
  const flood = times(10, () =>
    connect(Number(port), hostname)
      .on("error", () => {})
      .resume(),
  );
  for (const socket of flood) socket.write("GET /puzzles/graphql?stuck HTTP/1.1\r\nHost: x\r\n\r\n".repeat(1_300));
  await eventually(() => expect(flood.some(({ closed }) => closed)).toBe(true));
  const modest = pipeline(app, Array(10).fill("{ __typename }"));
  await eventually(() => expect(modest.replies()).toHaveLength(10));

  app.http.closeAllConnections();
  const { replies } = pipeline(app, Array(100).fill("{ __typename }"));
  await eventually(() => expect(replies()).toHaveLength(100));
});
