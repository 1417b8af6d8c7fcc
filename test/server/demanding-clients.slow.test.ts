import { watch } from "../support/api";
import { eventually, range, times } from "../support/helpers";
import { metricsOf, WITH_METRICS } from "../support/metrics";
import { sharedServer } from "../support/shared-server";
import { rawSocket } from "../support/transports";

const { server, api } = sharedServer({ probed: true, flags: WITH_METRICS });
const MEGABYTE = 1024 * 1024;
const subscription = (id: string, selection: string) =>
  `subscription { sessionChanged(sessionId: "${id}") { event { ${selection} } } }`;

test("a subscriber that stops reading for 15,000 events holds up no one, costs little memory, and then gets them all", async () => {
  // Each message is about 4 kB, so 15,000 are far more than the network's buffers hold.
  const board = times(30, () => times(30, () => 100));
  const sessionId = await api.create({ claw: { board, moves: times(7_500, () => 1) } });
  const slow = await rawSocket(server.url);
  slow.subscribe("1", subscription(sessionId, "version state { text }"));
  await eventually(() => expect(slow.messages).toHaveLength(1));
  slow.socket.pause();
  const before = await server.ask("memory");

  const quick = watch(server.url, sessionId, { afterVersion: 0 });
  await api.call("playScript", { sessionId });
  await api.call("undo", { sessionId, count: 7_500 });
  await api.call("playScript", { sessionId });
  await eventually(() => expect(quick.changes.length).toBe(15_002));
  expect((await server.ask("memory")) - before).toBeLessThan(25 * MEGABYTE);

  slow.socket.resume();
  await eventually(() => expect(slow.messages.length).toBe(15_002));
  expect(slow.messages.map(({ payload }) => payload.data.sessionChanged.event.version)).toEqual(range(1, 15_002));
}, 120_000);

test("1,000 sockets dropped while idle leave nothing behind", async () => {
  const ids = await Promise.all(times(10, () => api.create()));
  const { sockets, subscriptions } = await metricsOf(server);
  /** Gives the server's memory while they are subscribed, and after they have gone. */
  async function comeAndGo() {
    const clients = [];
    while (clients.length < 1_000) clients.push(...(await Promise.all(times(50, () => rawSocket(server.url)))));
    clients.forEach(({ subscribe }, index) => subscribe("1", subscription(ids[index % 10], "version")));
    await eventually(() => expect(clients.every(({ messages }) => messages.length === 1)).toBe(true));
    const during = await server.ask("memory");
    for (const { socket } of clients) socket.terminate();
    await eventually(async () => expect(await metricsOf(server)).toMatchObject({ sockets, subscriptions }));
    return { during, after: await server.ask("memory") };
  }

  // The first crowd leaves compiled code behind.
  const { after: before } = await comeAndGo();
  const { during, after } = await comeAndGo();
  expect(after - before).toBeLessThan((during - before) / 10);
  expect(server.output()).not.toMatch(/Error|"level"/);
}, 120_000);

test("a client that asks for large replies and reads none is dropped", async () => {
  const id = await api.create({ claw: { board: times(200, () => times(200, () => 1_000_000_000)) } });
  const { socket, subscribe } = await rawSocket(server.url);
  const { sockets: open } = await metricsOf(server);
  socket.pause();
  // The requests go in one packet, because the server stops reading a socket whose replies pile up.
  socket["_socket"].cork();
  times(30, (n) =>
    subscribe(`${n}`, `{ session(id: "${id}") { ${times(10, (alias) => `a${alias}: document`).join(" ")} } }`),
  );
  socket["_socket"].uncork();
  await eventually(async () => expect((await metricsOf(server)).sockets).toBe(open - 1));
  expect(await server.health()).toBe(200);
});

test("a crowd of the largest imports is served or told to wait, within the heap", async () => {
  const createdAt = new Date().toISOString();
  const events = times(20_000, (index) => ({
    version: index + 1,
    createdAt,
    ...(index ? { type: "moved", move: 1 } : { type: "created" }),
  }));
  const document = JSON.stringify({ format: 1, kind: "CLAW", puzzle: { board: [[1]], moves: [] }, events }).padEnd(
    3_600_000,
  );

  const replies = await Promise.all(times(100, () => api.attempt("importSession", { document })));
  const outcomes = new Set(replies.map(({ errors }) => errors?.[0].extensions.code ?? "imported"));
  outcomes.delete("RATE_LIMITED");
  expect(outcomes).toEqual(new Set(["imported"]));
  await api.call("importSession", { document });
}, 180_000);

test("subscribers do not hold on to the large results that they were sent", async () => {
  const storage = times(200, (row) => (row % 2 ? "AB" : "BA").repeat(100));
  const sessionId = await api.create({ warehouse: { storage } });
  await api.call("applyRequest", { sessionId, request: "AA" });
  const { messages, subscribe } = await rawSocket(server.url);
  const before = await server.ask("memory");

  // Each is a different query, so that no two share a result.
  const sealed = (n: number) => times(3, (alias) => `s${n}_${alias}: sealed { row column }`).join(" ");
  times(30, (n) => subscribe(`${n}`, subscription(sessionId, `state { ... on WarehouseState { ${sealed(n)} } }`)));
  await eventually(() => expect(messages.filter(({ type }) => type === "next").length).toBe(30));
  expect((await server.ask("memory")) - before).toBeLessThan(30 * MEGABYTE);
});
