import { Scheduler } from "../../src/concurrency/scheduler";
import { times } from "../support/helpers";
import { requesterAt } from "./requester-at";

const scheduler = new Scheduler();

function workFor(milliseconds: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

test("timers are served between turns that were all asked for at once", async () => {
  const order = [];
  await Promise.all(
    times(3, async () => {
      await scheduler.takeTurn(requesterAt("here"));
      order.push("turn");
      setTimeout(() => order.push("timer"));
      workFor(3);
    }),
  );
  expect(order.slice(0, 5)).toEqual(["turn", "timer", "turn", "timer", "turn"]);
});

test("another player's steps do not queue behind long turns, nor does a long turn follow each of them", async () => {
  let longTurns = 0;
  const round = Promise.all(
    times(8, () => scheduler.takeTurn(requesterAt("school", "ann")).then(() => (workFor(30), longTurns++))),
  );
  for (let step = 0; step < 8; step++) await scheduler.takeTurn(requesterAt("school", "bob"));
  expect(longTurns).toBeLessThan(6);
  await round;
  expect(longTurns).toBe(8);
});
