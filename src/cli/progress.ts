import { formatCount } from "../limits";
import type { Amount } from "../store/selection";

const EVERY_MS = 1_000;

/** Makes a function that shows a line at most once a second, so that quick work shows none. */
export function throttledLog(show: (line: string) => void = console.error): (line: string) => void {
  let lastShown = Date.now();
  return (line) => {
    if (Date.now() - lastShown < EVERY_MS) return;
    lastShown = Date.now();
    show(line);
  };
}

/** Runs a deletion to its end, showing how far it has got, and gives how much it deleted. */
export async function deleteShowingProgress(batches: AsyncIterable<Amount>, expected: Amount): Promise<Amount> {
  const showProgress = throttledLog();
  const deleted = { sessions: 0, events: 0 };
  for await (const { sessions, events } of batches) {
    deleted.sessions += sessions;
    deleted.events += events;
    showProgress(`Deleted ${formatCount(deleted.sessions)} of ${formatCount(expected.sessions)} sessions`);
  }
  return deleted;
}
