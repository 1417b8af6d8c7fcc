import { Refusal } from "../../src/refusal";

/** The code and message of the refusal that `act` must throw. */
export function refusalOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return `${error.code}: ${error.message}`;
    throw error;
  }
  throw new Error("It was not refused.");
}
