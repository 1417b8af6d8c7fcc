import type { Dialect, Purpose } from "./dialect";
import { postgresDialect } from "./postgres/dialect";
import { IN_MEMORY, memoryDialect, sqliteDialect } from "./sqlite/dialect";

const POSTGRES_URL = /^postgres(ql)?:\/\//i;

/** Each of these would otherwise become a new SQLite file, often with a password in its name. */
const MISTAKES: [pattern: RegExp, cause: string][] = [
  [/^\s|\s$/, "it begins or ends with a space or a line break"],
  [/^["'`‘“<]/, "it begins with a quotation mark or a bracket"],
  [/^\$|^%\w+%/, "it names a variable that was not expanded"],
  [/^[\w ]+=/, "it is a list of settings"],
  [/\w\w:\/|^(sqlite3?|file|jdbc|postgres(ql)?):/i, "it is a URL of another kind"],
  [/^(?![a-z]:[\\/])[\w.-]+:(.*@|\d+(\/|$))/i, "it is an address with no postgres:// before it"],
];

/** A refusal never repeats `location`, which may hold a password. */
export function dialectFor(location: string, purpose: Purpose = "command"): Dialect {
  if (location === IN_MEMORY) {
    if (purpose === "serving") return memoryDialect();
    refuse(`only a server can use ${IN_MEMORY}`);
  }
  if (POSTGRES_URL.test(location)) return postgresDialect(location.trimEnd(), purpose);
  for (const [pattern, cause] of MISTAKES) if (pattern.test(location)) refuse(cause);
  return sqliteDialect(location, purpose);
}

function refuse(cause: string): never {
  throw new Error(`The database must be the path of a SQLite file, or a postgres:// URL, but ${cause}.`);
}
