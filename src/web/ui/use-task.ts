import { useState } from "preact/hooks";
import { showFailure } from "./message";

interface Task {
  readonly busy: boolean;
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Runs what a button asks for and reports its failure. A double click runs it once. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);

  function run(work: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    work()
      .catch(showFailure)
      .finally(() => setBusy(false));
  }

  return { busy, run };
}
