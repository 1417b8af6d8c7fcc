import { eventually, times } from "../support/helpers";
import { admittedBytes, metricsOf, NOTHING_HELD, WITH_METRICS } from "../support/metrics";
import { sharedServer } from "../support/shared-server";
import { rawSocket } from "../support/transports";

const { server, api } = sharedServer({ flags: WITH_METRICS });
const plan = (seed: number, size: string) =>
  `{ solve(puzzle: { random: { kind: CLAW, size: ${size}, seed: ${seed} } }) { start { plannedMoves } } }`;

test("searches end with their callers, and give their threads to others", async () => {
  const { socket, messages, subscribe } = await rawSocket(server.url);
  times(22, (seed) => subscribe(`${seed}`, plan(seed, "LARGE")));
  await eventually(() => expect(messages).not.toHaveLength(0));
  socket.terminate();

  await eventually(async () => expect(await admittedBytes(server)).toEqual(NOTHING_HELD));
  const left = (await metricsOf(server))['operations_total{transport="websocket",field="solve",outcome="CALLER_LEFT"}'];
  expect(left).toBeGreaterThan(10);
  expect((await api.send(plan(1, "SMALL"))).data.solve.start.plannedMoves).not.toHaveLength(0);
  expect(server.output()).not.toContain('"level"');
});

test("a search goes on while one of its callers is left", async () => {
  const { socket, messages, subscribe } = await rawSocket(server.url);
  subscribe("leaves", plan(1, "MEDIUM"));
  subscribe("stays", plan(1, "MEDIUM"));
  subscribe("after both", '{ solve(puzzle: { example: "claw-1" }) { answer } }');
  await eventually(() => expect(messages).not.toHaveLength(0));
  socket.send(JSON.stringify({ id: "leaves", type: "complete" }));
  await eventually(() => expect(messages.at(-1)).toEqual({ id: "stays", type: "complete" }));
  expect(messages.at(-2).payload).toEqual({ data: { solve: { start: { plannedMoves: expect.any(Array) } } } });
});

test("plans that wait for a thread leave room for everything else, even of their own caller", async () => {
  const { socket, messages, subscribe } = await rawSocket(server.url);
  const sessionIds = await Promise.all(
    times(40, (seed) => api.create({ random: { kind: "CLAW", size: "LARGE", seed: 200 + seed } })),
  );
  times(40, (seed) => subscribe(`solve ${seed}`, plan(100 + seed, "LARGE")));
  for (const id of sessionIds) {
    subscribe(id, `mutation { pickMove(sessionId: "${id}", column: 1) { event { state { plannedMoves } } } }`);
  }
  // A socket's operations begin in order, so this one is answered only once all before it have their memory.
  subscribe("last", "{ __typename }");
  await eventually(() => expect(messages.map(({ id }) => id)).toContain("last"));
  expect(messages.length).toBeLessThan(40);
  await eventually(async () => expect(await api.read(sessionIds.at(-1), "version")).toEqual({ version: 2 }));
  expect(JSON.stringify(messages)).not.toContain("RATE_LIMITED");
  socket.terminate();
});
