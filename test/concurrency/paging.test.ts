import "reflect-metadata";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Budget } from "../../src/api/cost/budget";
import { inTurns } from "../../src/api/sessions/paging";
import { Scheduler } from "../../src/concurrency/scheduler";

test("a page whose reply has been refused ends without waiting for more turns", async () => {
  const scheduler = new Scheduler();
  scheduler.sliceIsOver = () => true;
  const budget = new Budget(Infinity, () => {});
  let made = 0;
  await inTurns({ budget, services: { scheduler } } as never, 100, () => made++)[0];
  await nextTurn();
  expect(made).toBe(100);
});
