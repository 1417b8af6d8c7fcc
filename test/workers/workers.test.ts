import { requesterAt } from "../concurrency/requester-at";
import { times } from "../support/helpers";

// A worker thread can run only the built code.
const { Workers } = jest.requireActual("../../dist/workers/workers");

test("when a thread dies, only the text that it was reading fails", async () => {
  const workers = new Workers();
  const text = `solution(${JSON.stringify(times(200, () => times(200, () => 1)))}, [1])`;
  const read = () => workers.readPaste(requesterAt("here"), text);
  await read();
  const reads = Promise.allSettled(times(3, read));
  await new Promise(process.nextTick);
  await workers.pool.threads[0].terminate();
  expect((await reads).map(({ status }) => status)).toEqual(["rejected", "fulfilled", "fulfilled"]);
  await workers.close();
});
