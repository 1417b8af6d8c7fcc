import { Refusal } from "../../refusal";

/** Throws a refusal as a client of the API would see it. */
export function withApiErrors<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const details = Object.entries(error.details).filter(([, detail]) => detail !== undefined);
    throw Object.assign(new Error(error.message), { extensions: { code: error.code, ...Object.fromEntries(details) } });
  }
}
