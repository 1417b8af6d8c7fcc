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

/** The message and the extensions of the error that the library must throw. */
export function libraryErrorOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error instanceof Error && "extensions" in error)
      return { message: error.message, ...(error.extensions as object) };
    throw error;
  }
  throw new Error("It was not refused.");
}
