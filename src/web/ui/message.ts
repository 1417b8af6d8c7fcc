import { Failure } from "../api/failure";
import { personalStore } from "../api/identity";
import type { Made } from "../api/new-sessions";
import { sessionAddress, visit } from "../route";

/** What came of the last action: why it failed, or the session that it made after the user had gone elsewhere. */
export const message = personalStore<Failure | Made | undefined>(undefined);

visit.listen(() => message.set(undefined));

export function showFailure(thrown: unknown): void {
  const failure = Failure.from(thrown);
  if (failure.worthShowing) message.set(failure);
}

/** Every action starts with this, so that a failure on show is always the last action's. */
export function clearFailure(): void {
  if (message.value instanceof Failure) message.set(undefined);
}

/** Goes to a session once it is made, unless the user has gone elsewhere by then. */
export function openWhenMade(making: Promise<Made | undefined>): void {
  const { signal } = visit.value;
  making.then((made) => {
    if (made && !signal.aborted) location.assign(sessionAddress(made.id));
    else message.set(made);
  }, showFailure);
}
