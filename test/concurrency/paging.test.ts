import "reflect-metadata";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Budget } from "../../src/api/cost/budget";
import { inTurns } from "../../src/api/sessions/paging";
import { Scheduler } from "../../src/concurrency/scheduler";
import { requesterAt } from "./requester-at";

test("a page whose reply has been refused ends without waiting for more turns", async () => {
  const scheduler = new Scheduler();
  scheduler.yieldIfDue = scheduler.takeTurn;
  const budget = new Budget(Infinity, {} as never);
  let made = 0;
  await inTurns({ requester: requesterAt("here"), budget, services: { scheduler } } as never, 100, () => made++)[0];
  await nextTurn();
  expect(made).toBe(100);
});
