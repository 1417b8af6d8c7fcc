import { Scheduler } from "../../src/concurrency/scheduler";
import { times } from "../support/helpers";

const scheduler = new Scheduler();

function workFor(milliseconds: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

test("timers are served between turns that were all asked for at once", async () => {
  const order = [];
  await Promise.all(
    times(3, async () => {
      await scheduler.takeTurn();
      order.push("turn");
      setTimeout(() => order.push("timer"));
      workFor(3);
    }),
  );
  expect(order.slice(0, 5)).toEqual(["turn", "timer", "turn", "timer", "turn"]);
});

test("quick work does not queue behind takers who have shown themselves slow", async () => {
  let slowTurns = 0;
  const takers = times(8, () => ({}));
  const round = () =>
    Promise.all(takers.map((taker) => scheduler.takeTurn(taker).then(() => (workFor(15), slowTurns++))));
  await round();

  const second = round();
  await scheduler.takeTurn();
  expect(slowTurns).toBeLessThan(1.5 * takers.length);
  await second;
  expect(slowTurns).toBe(2 * takers.length);
});
