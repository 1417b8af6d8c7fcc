import { setTimeout as sleep } from "node:timers/promises";
import { DailyStorage } from "../../src/server/daily-storage";
import { createRateLimit } from "../../src/server/rate-limit";
import { readApiSettings, readSettings } from "../../src/server/settings";
import { type App, embed, httpWith, withHeaders } from "../support/embedded";
import { times } from "../support/helpers";

test("a public server has both limits by default, and a local one has neither", () => {
  const limits = { rateLimit: 60_000, dailyStorage: 500 };
  expect([readSettings({ trustProxy: 1 }), readApiSettings({})]).toMatchObject([limits, limits]);
  expect(readSettings({})).toMatchObject({ rateLimit: 0, dailyStorage: 0 });
});

describe("as time passes", () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());
  const retryAfter = (seconds: number) => expect.objectContaining({ details: { retryAfter: seconds } });

  test("the rate limit refills continuously, up to a minute's worth", () => {
    const count = createRateLimit(60_000);
    for (const [idle, allowed] of [
      [0, 60_000],
      [250, 250],
      [3_600_000, 60_000],
    ]) {
      jest.advanceTimersByTime(idle);
      times(allowed, () => count("class"));
      expect(() => count("class")).toThrow(retryAfter(1));
    }
  });

  test("daily storage comes back a day after the first write, and what was not stored does not count", () => {
    const storage = new DailyStorage(1);
    const refund = storage.take("class", 2 ** 20);
    refund();
    jest.advanceTimersByTime(23 * 3_600_000);
    storage.take("class", 2 ** 20);
    expect(() => storage.take("class", 1)).toThrow(retryAfter(3_600));
    jest.advanceTimersByTime(3_600_000);
    expect(() => storage.take("class", 1)).not.toThrow();
  });
});

test("a caller who waits as the rate limit asks is served", async () => {
  const api = httpWith(await embed({ rateLimit: 60 }), {});
  let errors;
  for (let count = 0; count < 1_000 && !errors; count++) ({ errors } = await api.attempt("viewer"));
  expect(errors[0].extensions).toEqual({ code: "RATE_LIMITED", retryAfter: 1 });
  await sleep(1_100);
  await api.call("viewer");
});

describe("with a megabyte of daily storage", () => {
  let app: App;
  let addresses = 0;
  const newAddress = () => ({ "x-forwarded-for": `203.0.113.${++addresses}`, cookie: "user=ann" });
  const refusal = {
    code: "RATE_LIMITED",
    retryAfter: expect.any(Number),
    message: expect.stringContaining("1 MB a day"),
  };
  beforeAll(async () => (app = await embed({ dailyStorage: 1, trustProxy: 1, signUp: true })));

  test("one request of a hundred sign-ups makes eleven players", async () => {
    const { data, errors } = await httpWith(app, newAddress()).send(
      `mutation { ${times(100, (index) => `p${index}: createPlayer { token }`).join(" ")} }`,
    );
    expect(Object.values(data).filter(Boolean)).toHaveLength(11);
    expect(errors[0].extensions.code).toBe("RATE_LIMITED");
  });

  test.each(withHeaders)(
    "over %s, an address past it stores nothing more, and can read and delete",
    async (_, connect) => {
      const api = connect(app, newAddress());
      const sessionId = await api.create();
      const move = { sessionId, column: 1, idempotencyKey: "first" };
      await api.call("pickMove", move);
      const puzzle = { claw: { board: times(150, () => times(150, () => 1_000_000_000)) } };
      let stored = 0;
      while (stored < 10 && !(await api.attempt("createSession", { puzzle })).errors) stored++;
      // Each board is a quarter of a megabyte as text.
      expect(stored).toBeGreaterThan(0);
      expect(stored).toBeLessThanOrEqual(5);

      expect(await api.refused("pickMove", { sessionId, column: 2 })).toMatchObject(refusal);
      expect(await api.refused("forkSession", { sessionId })).toMatchObject(refusal);
      expect(await api.refused("renameSession", { sessionId, title: "Longer" })).toMatchObject(refusal);
      expect(await api.refused("createPlayer")).toMatchObject(refusal);
      await api.call("pickMove", move);
      expect(await api.read(sessionId, "version")).toEqual({ version: 2 });
      await connect(app, newAddress()).call("pickMove", { sessionId, column: 2 });
      await api.call("deleteSession", { sessionId });
    },
  );
});
