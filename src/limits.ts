import { badInput, Refusal } from "./refusal";

export const limits = {
  boardSide: 200,
  rectangles: 1_000,
  coordinate: 10_000,
  scriptMoves: 10_000,

  pastedPuzzles: 100,
  pasteNesting: 32,
  /** The largest puzzle takes about 100,000, and half as many again with a comment mark before each number. */
  pasteTokens: 160_000,
  /** These cost more to read than numbers. The largest puzzle takes 50,000, as letters with spaces between them. */
  pasteWords: 60_000,
  /** The longest script takes 10,000 as plain rows. */
  pasteStatements: 12_000,

  sessionEvents: 20_000,
  labelCharacters: 200,
  sessionsPerPage: 100,
  eventsPerPage: 1_000,

  requestBytes: 4 * 1024 * 1024,
  subscriptionsPerSocket: 100,
  unsentSocketBytes: 64 * 1024 * 1024,

  queryLines: 100_000,
  queryTokens: 60_000,
  queryNesting: 64,
  queryDepth: 20,
  querySelections: 5_000,
  queryOperations: 50,
  queryComparisons: 100_000,
  aliases: 100,
  aliasCharacters: 64,
  jsonValues: 100_000,
  cost: 500_000,
} as const;

const thousands = new Intl.NumberFormat("en-US");

export function formatCount(count: number): string {
  return thousands.format(count);
}

/** `what` reads after "Too many", as in "rows in storage". `reason` tells a program which limit it is. */
export function checkLimit(count: number, limit: number, what: string, reason?: string): void {
  if (count > limit) throw tooMany(limit, `${what}: ${formatCount(count)}`, reason);
}

/** Call it directly for a count that was given up as soon as it passed the limit. */
export function tooMany(limit: number, what: string, reason?: string): Refusal {
  const details = reason === undefined ? { limit } : { limit, reason };
  return new Refusal("LIMIT_EXCEEDED", `Too many ${what}. The limit is ${formatCount(limit)}.`, details);
}

/** PostgreSQL cannot hold NUL and UTF-8 cannot hold a lone surrogate, so neither database is given them. */
export function checkLabel(text: string, name: string): void {
  const limit = limits.labelCharacters;
  // A character is one or two code units, so this much of the text settles it.
  const characters = Array.from(text.slice(0, 2 * limit + 1));
  if (characters.length > limit) throw tooMany(limit, `characters in ${name}`);

  const index = characters.findIndex((character) => character === "\0" || !character.isWellFormed());
  if (index === -1) return;
  const fault = characters[index] === "\0" ? "NUL" : "a lone surrogate";
  throw badInput(`Character ${index + 1} of ${name} is ${fault}, which cannot be stored. Leave it out.`);
}

/** `Object.values` would take twice as long on an object with very many keys. */
export function membersOf(json: object): unknown[] {
  return Array.isArray(json) ? json : Object.keys(json).map((key) => (json as Record<string, unknown>)[key]);
}

/** Checking a JSON value costs far more than counting it, so a huge one is refused first. Gives the count. */
export function checkJsonSize(json: unknown, where: string): number {
  const pending = [json];
  let count = 0;
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== "object" || value === null) continue;
    const members = membersOf(value);
    count += members.length;
    if (count > limits.jsonValues) throw tooMany(limits.jsonValues, `values in ${where}`);
    for (const member of members) pending.push(member);
  }
  return count;
}
