/** How long a function of the embedding app may take. */
export const APP_SECONDS = 3;
export const TOO_LATE = Symbol();

/** Calls a function of the embedding app, and stops waiting for it when its time is up. */
export async function inTime(call: () => unknown): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await Promise.race([
      call(),
      new Promise((resolve) => (timer = setTimeout(resolve, APP_SECONDS * 1_000, TOO_LATE).unref())),
    ]);
  } finally {
    clearTimeout(timer);
  }
}
