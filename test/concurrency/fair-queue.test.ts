import { setImmediate as settled } from "node:timers/promises";
import { FairQueue } from "../../src/concurrency/fair-queue";
import { Semaphore } from "../../src/concurrency/semaphore";
import { Abandoned, stopping } from "../../src/refusal";
import { times } from "../support/helpers";
import { requesterAt } from "./requester-at";

test("turns go round addresses, then the players at an address, then one player's operations", () => {
  const queue = new FairQueue<string>();
  const operations = { a: requesterAt("school", "ann"), A: requesterAt("school", "ann"), b: requesterAt("school", "bob"), c: requesterAt("home") }; // prettier-ignore
  for (const [name, requester] of Object.entries(operations)) times(3, () => queue.wait(requester, name));
  expect(times(13, () => queue.serveNext(() => true)?.want ?? ".").join("")).toBe("acbcAcbabAaA.");
});

test("a player who may not go yet is passed over, and keeps their place", () => {
  const queue = new FairQueue<string>();
  for (const name of "abc") queue.wait(requesterAt("school", name), name);
  const next = (passed = "") => queue.serveNext(({ want }) => want !== passed).want;
  expect([next("a"), next(), next()]).toEqual(["b", "a", "c"]);
});

test("a wait is refused at its deadline, and a stopped requester cannot wait", async () => {
  const queue = new FairQueue(0);
  const requester = requesterAt("home");
  await expect(queue.wait(requester)).rejects.toMatchObject({ code: "RATE_LIMITED" });
  requester.stop(new Abandoned());
  await expect(queue.wait(requester)).rejects.toBeInstanceOf(Abandoned);
  expect(queue.isEmpty).toBe(true);
});

test("the last permit is kept for a player who has none", async () => {
  const semaphore = new Semaphore(3);
  const running = [];
  const finishers = [];
  const run = (player: string) =>
    semaphore.run(
      requesterAt("school", player),
      () => new Promise((end) => (running.push(player), finishers.push(end))),
    );
  const all = Promise.all([..."aaab"].map(run));
  await settled();
  expect(running.join("")).toBe("aab");
  for (const finish of finishers) finish();
  await settled();
  finishers[3]();
  await all;
  expect(running.join("")).toBe("aaba");
});

test.each([
  ["an outage fails those who wait for a permit", stopping(), "rejected"],
  ["a caller who leaves fails nobody else", new Abandoned(), "fulfilled"],
])("%s", async (_, error, status) => {
  const semaphore = new Semaphore(1);
  const works = [() => Promise.reject(error), async () => {}];
  const outcomes = await Promise.allSettled(works.map((work) => semaphore.run(requesterAt("home"), work)));
  expect(outcomes[1].status).toBe(status);
});

test("a waiter who leaves, from anywhere in the queue, changes nobody else's turn", async () => {
  const queue = new FairQueue<string>();
  const requesters = [..."abcde"].map((name) => requesterAt(name));
  const waits = Promise.allSettled(requesters.map((requester) => queue.wait(requester, requester.address)));
  for (const index of [0, 2, 4]) requesters[index].stop(new Abandoned());
  queue.wait(requesterAt("f"), "f");
  expect(times(4, () => queue.serveNext(() => true)?.want ?? ".").join("")).toBe("bdf.");
  await waits;
});
