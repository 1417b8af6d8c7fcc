import type { Logger } from "pino";
import { z } from "zod";
import { limits } from "../limits";
import { Refusal } from "../refusal";
import { APP_SECONDS, inTime, TOO_LATE } from "./in-time";

/** PostgreSQL can index this many of any character. */
const LONGEST_ID = 500;

const storableId = z
  .string()
  .min(1)
  .max(LONGEST_ID)
  .refine((id) => id.isWellFormed() && !id.includes("\0"));
export const userIdSchema = z.union([storableId, z.int()]);
export const USER_ID_RULE = `an id of 1 to ${LONGEST_ID} characters or a whole number`;
const answerSchema = z.object({ id: userIdSchema, name: z.string().nullish() });

export interface User {
  readonly id: string | number;
  readonly name: string | null;
}

/** Calls the app's function, which `option` names, and trusts it neither to answer in time nor to answer well. */
export async function askApp(option: string, ask: () => unknown, logger: Logger): Promise<User | undefined> {
  const fail = (fault: string, details = {}): never => {
    logger.error(details, `${option} ${fault}`);
    throw new Refusal("UNAVAILABLE", "The login could not be checked. Try again, with the same idempotencyKey.");
  };

  const answer = await inTime(ask).catch((error) => fail("threw an error", traceOf(error)));
  if (answer === TOO_LATE) fail(`gave no answer within ${APP_SECONDS} seconds`);
  // `cookie && users[cookie]` gives an empty string, and Passport's way to say nobody is false.
  if (!answer) return undefined;
  const { success, data: user } = answerSchema.safeParse(answer);
  if (!success) return fail(`must give null or { id, name? }, with ${USER_ID_RULE}`);
  return { id: user.id, name: storableName(user.name ?? "") };
}

/** A user cannot change here what the app calls them, so a name that does not fit is made to, and never refused. */
function storableName(given: string): string | null {
  const name = given.replace(/[\0\p{Surrogate}]/gu, "").trim();
  const characters = Array.from(name.slice(0, 2 * limits.labelCharacters)).slice(0, limits.labelCharacters);
  return characters.join("").trimEnd() || null;
}

/** Says what was thrown and where. An error's message and properties are left out, because they may hold a secret. */
function traceOf(error: unknown): object {
  const { name, stack } = Object(error) as Partial<Error>;
  return { type: name, stack: String(stack).match(/(?<=^ +)at .*/gm) };
}
