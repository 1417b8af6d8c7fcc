import { Allowance } from "../../src/concurrency/allowance";
import { times } from "../support/helpers";

const MEGABYTE = 1024 * 1024;
const never = new AbortController().signal;

/** An allowance of 100 MB that holds of 20 MB have filled as far as they may. */
function filled(patience = { waitMs: 60_000, stallMs: 60_000 }) {
  const allowance = new Allowance(100 * MEGABYTE, patience);
  const holds = times(9, () => ({ bytes: 0 })).filter((hold) => allowance.tryGrow(hold, 20 * MEGABYTE));
  return { allowance, holds };
}

test("large work leaves room for smaller work, and that for smaller still", () => {
  const { allowance, holds } = filled();
  expect(holds).toHaveLength(4);
  const takeAll = (bytes: number) => times(1000, () => allowance.tryGrow({ bytes: 0 }, bytes)).filter(Boolean).length;
  expect([takeAll(MEGABYTE), takeAll(MEGABYTE / 64)]).toEqual([12, 504]);
});

test("large work is served in the order in which it came, and a newcomer does not pass it", async () => {
  const { allowance, holds } = filled();
  const served = [];
  const waits = [40, 20].map((size) =>
    allowance.waitToGrow({ bytes: 0 }, size * MEGABYTE, never).then(() => served.push(size)),
  );
  allowance.release(holds[0]);
  expect(allowance.tryGrowInTurn({ bytes: 0 }, 20 * MEGABYTE)).toBe(false);
  expect(allowance.tryGrowInTurn(holds[1], 21 * MEGABYTE)).toBe(true);
  for (const hold of holds) allowance.release(hold);
  await Promise.all(waits);
  expect([served, allowance.used]).toEqual([[40, 20], 60 * MEGABYTE]);
});

test("a wait ends with RATE_LIMITED at its deadline or when its caller leaves, and takes nothing", async () => {
  const { allowance, holds } = filled({ waitMs: 0, stallMs: 60_000 });
  const caller = new AbortController();
  const waits = [caller.signal, never].map((signal) => allowance.waitToGrow({ bytes: 0 }, 20 * MEGABYTE, signal));
  caller.abort();
  for (const wait of waits) await expect(wait).rejects.toMatchObject({ code: "RATE_LIMITED" });
  for (const hold of holds) allowance.release(hold);
  expect(allowance.used).toBe(0);
});

test("stalled clients are dropped only when room is short, and the smallest is spared", () => {
  const { allowance, holds } = filled({ waitMs: 60_000, stallMs: 0 });
  const dropped = [];
  allowance.resize(holds[3], 10 * MEGABYTE);
  holds.forEach((hold, index) => allowance.awaitClient(hold, () => dropped.push(index)));
  expect([allowance.tryGrow({ bytes: 0 }, MEGABYTE), dropped]).toEqual([true, []]);
  expect([allowance.tryGrow({ bytes: 0 }, 50 * MEGABYTE), dropped.sort()]).toEqual([true, [0, 1, 2]]);
});

test("those who wait to grow never hold so much that they wait for each other", async () => {
  const { allowance, holds } = filled();
  const [first, second] = holds.map((hold) =>
    allowance.waitToGrow(hold, 50 * MEGABYTE, never).catch(({ code }) => code),
  );
  expect(await second).toBe("RATE_LIMITED");
  for (const hold of holds.slice(1)) allowance.release(hold);
  expect([await first, allowance.used]).toEqual([undefined, 50 * MEGABYTE]);
});

test("when small unread messages fill it, whole clients are dropped at once, and only as many as need be", () => {
  const allowance = new Allowance(100 * MEGABYTE, { waitMs: 60_000, stallMs: 60_000 });
  const drops = times(10, () => jest.fn());
  for (let message = 0; message <= 90; message++) {
    const hold = { bytes: 0 };
    allowance.resize(hold, MEGABYTE);
    allowance.awaitClient(hold, drops[message % 10]);
  }
  expect(drops.map(({ mock }) => mock.calls.length).sort()).toEqual([0, 0, 1, 1, 1, 1, 1, 1, 1, 1]);
  expect(allowance.used).toBeLessThan(25 * MEGABYTE);
});
