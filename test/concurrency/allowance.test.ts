import { Allowance } from "../../src/concurrency/allowance";
import type { Requester } from "../../src/concurrency/requester";
import { Abandoned } from "../../src/refusal";
import { times } from "../support/helpers";
import { requesterAt } from "./requester-at";

const MEGABYTE = 1024 * 1024;
const PATIENT = { waitMs: 60_000, stallMs: 60_000 };
const newHold = (requester: Requester = requesterAt("here")) => ({ requester, bytes: 0 });
const stoppedIn = (holds: { requester: Requester }[]) =>
  holds.flatMap(({ requester }, index) => (requester.stopped ? [index] : []));

/** An allowance of 100 MB that one caller's holds of 20 MB have filled as far as they may. */
function filled(patience = PATIENT) {
  const allowance = new Allowance(100 * MEGABYTE, patience);
  const holds = times(9, () => newHold()).filter((hold) => allowance.tryToGrow({ hold, bytes: 20 * MEGABYTE }));
  return { allowance, holds };
}

test("large work leaves room for smaller work, and that for smaller still", () => {
  const { allowance, holds } = filled();
  expect(holds.length).toBeLessThan(5);
  const takeAll = (bytes: number) =>
    times(600, () => allowance.tryToGrow({ hold: newHold(), bytes: bytes })).filter(Boolean).length;
  expect(takeAll(MEGABYTE)).toBeGreaterThan(0);
  expect(takeAll(MEGABYTE / 64)).toBeGreaterThan(0);
  expect(allowance.used).toBeLessThan(allowance.bytes);
});

test("a caller's large work is served in the order in which it came, and their newcomer does not pass it", async () => {
  const { allowance, holds } = filled();
  const served = [];
  const waits = [40, 20].map((size) =>
    allowance.waitToGrow({ hold: newHold(), bytes: size * MEGABYTE }).then(() => served.push(size)),
  );
  allowance.set(holds[0], 0);
  expect(allowance.wouldJumpQueue({ hold: newHold(), bytes: 20 * MEGABYTE })).toBe(true);
  expect(allowance.wouldJumpQueue({ hold: holds[1], bytes: 21 * MEGABYTE })).toBe(false);
  for (const hold of holds) allowance.set(hold, 0);
  await Promise.all(waits);
  expect([served, allowance.used]).toEqual([[40, 20], 60 * MEGABYTE]);
});

test("a wait ends at its deadline or when its caller leaves, and takes nothing", async () => {
  const { allowance, holds } = filled({ ...PATIENT, waitMs: 0 });
  const waiting = [newHold(), newHold()];
  const waits = Promise.allSettled(waiting.map((hold) => allowance.waitToGrow({ hold, bytes: 20 * MEGABYTE })));
  waiting[0].requester.stop(new Abandoned());
  expect(await waits).toMatchObject([{ reason: expect.any(Abandoned) }, { reason: { code: "RATE_LIMITED" } }]);
  for (const hold of holds) allowance.set(hold, 0);
  expect(allowance.used).toBe(0);
});

test.each([
  ["a stranger", requesterAt("there")],
  ["another player at the address", requesterAt("here", "bob")],
])("whoever holds most is evicted for %s, and only as far as need be", (_, requester) => {
  const { allowance, holds } = filled();
  expect(allowance.tryToGrow({ hold: newHold(requester), bytes: 20 * MEGABYTE })).toBe(true);
  expect(holds.flatMap(({ requester }) => requester.stopped?.code ?? [])).toEqual(["RATE_LIMITED"]);
  expect(allowance.used).toBe(80 * MEGABYTE);
});

test("nobody is evicted for a caller who would then hold more than they do", () => {
  const { allowance, holds } = filled();
  const grown = times(4, () => allowance.tryToGrow({ hold: newHold(requesterAt("there")), bytes: 20 * MEGABYTE }));
  expect([grown, stoppedIn(holds).length]).toEqual([[true, true, false, false], 2]);
});

test("of the address that holds most, it is the player who holds most that is evicted", () => {
  const allowance = new Allowance(100 * MEGABYTE, PATIENT);
  const holds = ["bob", "ann", "ann", "ann", "ann"].map((player) => newHold(requesterAt("school", player)));
  holds.forEach((hold, index) => allowance.set(hold, (index === 0 ? 20 : 15) * MEGABYTE));
  expect([allowance.tryToGrow({ hold: newHold(), bytes: 10 * MEGABYTE }), stoppedIn(holds)]).toEqual([true, [1]]);
});

test("stalled clients are dropped only when room is short, and the smallest is spared", () => {
  const { allowance, holds } = filled({ ...PATIENT, stallMs: 0 });
  holds.forEach((hold, index) => allowance.awaitClient(hold, (index === 3 ? 10 : 20) * MEGABYTE));
  expect([allowance.tryToGrow({ hold: newHold(), bytes: MEGABYTE }), stoppedIn(holds)]).toEqual([true, []]);
  expect([allowance.tryToGrow({ hold: newHold(), bytes: 50 * MEGABYTE }), stoppedIn(holds)]).toEqual([true, [0, 1, 2]]);
});

test("those who wait to grow never hold so much that they wait for each other", async () => {
  const { allowance, holds } = filled();
  const [first, second] = holds.map((hold) =>
    allowance.waitToGrow({ hold, bytes: 50 * MEGABYTE }).catch(({ code }) => code),
  );
  expect(await second).toBe("RATE_LIMITED");
  for (const hold of holds.slice(1)) allowance.set(hold, 0);
  expect([await first, allowance.used]).toEqual([undefined, 50 * MEGABYTE]);
});

test("when small unread messages fill it, clients are dropped at once, and only as many as need be", () => {
  const allowance = new Allowance(100 * MEGABYTE, PATIENT);
  const sockets = times(10, () => newHold());
  for (let message = 0; message <= 90; message++) {
    allowance.awaitClient(sockets[message % 10], sockets[message % 10].bytes + MEGABYTE);
  }
  expect(stoppedIn(sockets).length).toBeLessThan(10);
  expect(allowance.used).toBeLessThan(allowance.bytes / 2);
});

test("a request whose large hold is brief passes its own caller's waiting work", async () => {
  const { allowance } = filled();
  const large = newHold();
  const waiting = allowance.waitToGrow({ hold: large, bytes: 20 * MEGABYTE });
  await allowance.waitToGrow({ hold: newHold(), bytes: 5 * MEGABYTE, lasting: MEGABYTE });
  expect(large.bytes).toBe(0);
  large.requester.stop(new Abandoned());
  await expect(waiting).rejects.toBeInstanceOf(Abandoned);
});

test("a client who stalls while work waits is evicted for it", async () => {
  const { allowance, holds } = filled({ ...PATIENT, stallMs: 100 });
  for (const hold of holds) allowance.awaitClient(hold, hold.bytes);
  const waiting = allowance.waitToGrow({ hold: newHold(), bytes: 20 * MEGABYTE });
  expect(stoppedIn(holds)).toEqual([]);
  await waiting;
  expect(stoppedIn(holds)).toHaveLength(3);
});

test("small work is served from behind any number of players whose work does not fit", async () => {
  const allowance = new Allowance(100 * MEGABYTE, PATIENT);
  const full = newHold();
  allowance.set(full, 100 * MEGABYTE);
  const large = times(100, (n) => newHold(requesterAt(`address ${n}`)));
  const waits = Promise.allSettled(large.map((hold) => allowance.waitToGrow({ hold, bytes: 20 * MEGABYTE })));
  const small = allowance.waitToGrow({ hold: newHold(requesterAt("last")), bytes: MEGABYTE });
  allowance.set(full, 80 * MEGABYTE);
  await small;
  expect(allowance.used).toBe(81 * MEGABYTE);
  for (const { requester } of large) requester.stop(new Abandoned());
  await waits;
});

test("a hold counts for its player, even if they became known after room was first short", () => {
  const { allowance, holds } = filled();
  allowance.tryToGrow({ hold: newHold(), bytes: 20 * MEGABYTE });
  for (const hold of holds) {
    hold.requester.belongsTo("ann");
    allowance.set(hold, hold.bytes);
  }
  expect([allowance.tryToGrow({ hold: newHold(), bytes: 20 * MEGABYTE }), stoppedIn(holds).length]).toEqual([true, 1]);
});
