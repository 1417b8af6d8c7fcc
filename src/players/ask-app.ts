import type { Logger } from "pino";
import { z } from "zod";
import { Refusal } from "../refusal";
import type { Authenticate } from "./authenticate";
import { readName } from "./new-player";

const ANSWER_WITHIN_MS = 3_000;
const TOO_LATE = Symbol();
/** PostgreSQL can index this many of any character. */
const LONGEST_ID = 500;

const storableId = z
  .string()
  .min(1)
  .max(LONGEST_ID)
  .refine((id) => id.isWellFormed() && !id.includes("\0"));
const answerSchema = z.object({ id: z.union([storableId, z.int()]), name: z.string().nullish() }).nullish();

/** Calls the app's function, and trusts it neither to answer in time nor to answer well. */
export async function askApp(
  authenticate: Authenticate,
  token: string,
  logger: Logger,
): Promise<{ id: string; name: string | null } | undefined> {
  const fail = (fault: string, details = {}): never => {
    logger.error(details, `authenticate ${fault}`);
    throw new Refusal("UNAVAILABLE", "The token could not be checked. Try again, with the same idempotencyKey.");
  };

  const answer = await inTime(() => authenticate(token)).catch((error) => fail("threw an error", traceOf(error)));
  if (answer === TOO_LATE) fail(`gave no answer within ${ANSWER_WITHIN_MS / 1_000} seconds`);
  const { success, data: user } = answerSchema.safeParse(answer);
  if (!success) fail(`must give null or { id, name? }, with an id of 1 to ${LONGEST_ID} characters or a whole number`);
  return user ? { id: String(user.id), name: readName(user.name ?? "", "the player's name") } : undefined;
}

async function inTime(ask: () => unknown): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await Promise.race([
      ask(),
      new Promise((resolve) => (timer = setTimeout(resolve, ANSWER_WITHIN_MS, TOO_LATE))),
    ]);
  } finally {
    clearTimeout(timer);
  }
}

/** Says what was thrown and where. An error's message and properties are left out, because they may hold the token. */
function traceOf(error: unknown): object {
  const { name, stack } = Object(error) as Partial<Error>;
  return { type: name, stack: String(stack).match(/(?<=^ +)at .*/gm) };
}
