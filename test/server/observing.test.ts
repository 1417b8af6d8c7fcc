import { Api, watch } from "../support/api";
import { eventually } from "../support/helpers";
import { metricsOf, metricsUrl, WITH_METRICS } from "../support/metrics";
import { sharedServer } from "../support/shared-server";
import { overSocket } from "../support/transports";

const { server, api } = sharedServer({ flags: [...WITH_METRICS, "--log-level", "debug"] });

test("the metrics count operations by outcome, commits, sockets, subscriptions, the cache and memory", async () => {
  const sessionId = await api.create();
  await api.call("playScript", { sessionId, count: 3 });
  await new Api(overSocket(server.url)).refused("pickMove", { sessionId, column: 9 });
  await api.send("{ nonsense }");
  watch(server.url, sessionId);

  const metrics = await eventually(async () => {
    const read = await metricsOf(server);
    expect(read).toMatchObject({
      'operations_total{transport="http",field="playScript",outcome="OK"}': 1,
      'operations_total{transport="websocket",field="pickMove",outcome="BAD_USER_INPUT"}': 1,
      'operations_total{transport="http",field="none",outcome="GRAPHQL_VALIDATION_FAILED"}': 1,
      'operation_duration_seconds_count{field="createSession"}': 1,
      commit_events_count: 2,
      commit_events_sum: 4,
      commit_duration_seconds_count: 2,
      sockets: 2,
      subscriptions: 1,
      cache_sessions: 1,
      'event_loop_delay_seconds{quantile="0.99"}': expect.any(Number),
    });
    return read;
  });
  expect(metrics['admitted_bytes{share="subscriptions"}']).toBeGreaterThan(0);
});

test("the event loop's delay is a summary, which reading does not reset", async () => {
  const samples = async () => (await metricsOf(server)).event_loop_delay_seconds_count;
  await eventually(async () => expect(await samples()).toBeGreaterThan(10));
  expect(await samples()).toBeGreaterThan(10);
  const text = await (await fetch(metricsUrl(server))).text();
  expect(text).toContain("# TYPE puzzle_sessions_event_loop_delay_seconds summary");
});

test("the metrics are on their own loopback port, which serves nothing else", async () => {
  const url = new URL(metricsUrl(server));
  expect(url.hostname).toBe("127.0.0.1");
  expect((await fetch(new URL("/graphql", url))).status).toBe(404);
  expect((await fetch(new URL("/metrics", server.url))).status).toBe(404);
});

test("an operation gives one debug line, and neither that nor a label holds a token or a caller's text", async () => {
  const { token, player } = await api.call("createPlayer", {}, "token player { id }");
  const puzzle = '{ warehouse: { storage: ["SECRET"] } }';
  await Api.of(server, token).send(`query SECRET { SECRET: solve(puzzle: ${puzzle}) { answer } }`);
  await api.send("{ SECRET }");

  const linesOfPlayer = () => server.output().match(new RegExp(`^.*${player.id}.*$`, "gm")) ?? [];
  await eventually(() =>
    expect(linesOfPlayer().map((line) => JSON.parse(line))).toMatchObject([
      { transport: "http", field: "solve", outcome: "OK", milliseconds: expect.any(Number) },
    ]),
  );
  const told = server.output() + Object.keys(await metricsOf(server)).join();
  expect([told.includes("SECRET"), told.includes(token)]).toEqual([false, false]);
});
