import { Failure } from "../api/failure";
import type { Head } from "../api/outbox";
import { sessionAddress, visit } from "../route";
import { Store } from "../store";

/** What came of the last action: why it failed, or the session that it made after the user had gone elsewhere. */
export const message = new Store<Failure | Head | undefined>(undefined);

visit.listen(clearMessage);

export function clearMessage(): void {
  message.set(undefined);
}

export function showFailure(thrown: unknown): void {
  const failure = Failure.from(thrown);
  if (failure.worthShowing) message.set(failure);
}

/** Goes to a session once it is made, unless the user has gone elsewhere by then. */
export async function openWhenMade(making: Promise<Head | undefined>): Promise<void> {
  const { signal } = visit.value;
  const made = await making;
  if (made && !signal.aborted) location.assign(sessionAddress(made.id));
  else message.set(made);
}
