import { times } from "../support/helpers";

// A worker thread can run only the built code.
const { PasteReader } = jest.requireActual("../../dist/paste/paste-reader");

test("when the thread dies, only the text that it was reading fails", async () => {
  const reader = new PasteReader();
  const text = `solution(${JSON.stringify(times(200, () => times(200, () => 1)))}, [1])`;
  const read = () => reader.read(text, new AbortController().signal);
  await read();
  const reads = Promise.allSettled(times(3, read));
  await reader.pool.threads[0].terminate();
  expect((await reads).map(({ status }) => status)).toEqual(["rejected", "fulfilled", "fulfilled"]);
  await reader.close();
});
