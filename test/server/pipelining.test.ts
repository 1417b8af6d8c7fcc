import { connect } from "node:net";
import { embed, httpWith, userOf } from "../support/embedded";
import { eventually, range } from "../support/helpers";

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
