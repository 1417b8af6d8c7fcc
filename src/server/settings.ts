import { z } from "zod";
import type { Authenticate, AuthenticateRequest } from "../players/authenticate";
import type { OnChange } from "./change";

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** What `createApi` and `startServer` both take. All but the functions have a flag on the command line. */
interface SharedOptions {
  /** The path of a SQLite file, a postgres:// URL, or ":memory:". puzzle-sessions.sqlite by default. */
  database?: string;
  /** The address that people reach the server at. It makes the server public. */
  publicUrl?: string;
  /** How many proxies in front of the server add to X-Forwarded-For. Any makes the server public. */
  trustProxy?: number;
  /** Whether callers with no token may play. By default, only on a local server. */
  guests?: boolean;
  /** Whether anyone may call `createPlayer`, as they may by default unless the app has a login of its own. */
  signUp?: boolean;
  /** Says whose token it is, for every token that the server did not issue. It lets an app use its own login. */
  authenticate?: Authenticate;
  /** Says whose request it is, for every request with no token. It lets an app use its own cookies. */
  authenticateRequest?: AuthenticateRequest;
  /** Hears of each change to a session, at least once. */
  onChange?: OnChange;
  /** Operations a minute for each address, or 0 for no limit. By default, none if local and 60,000 if public. */
  rateLimit?: number;
  /** The megabytes that each address may store in a day, or 0 for no limit. By default, none if local and 500 if public. */
  dailyStorage?: number;
  /** The most sessions that one player, or all guests together, may have. By default there is no limit. */
  maxSessions?: number;
  /** The megabytes of data past which nothing more is stored. By default there is no limit. */
  maxDatabaseSize?: number;
  /** More origins that may call the server, such as "https://class.example" or "capacitor://localhost", or "*". */
  allowOrigin?: readonly string[];
  /** The least that is written to standard error, "info" by default. "debug" adds a line for each operation. */
  logLevel?: (typeof LOG_LEVELS)[number];
}

export interface ApiOptions extends SharedOptions {
  /** Where the app serves the API and its page, such as "/puzzles". It is the whole path, and "/" by default. */
  path?: string;
}

export interface ServerOptions extends SharedOptions {
  /** 4000 by default. 0 takes any free port. */
  port?: number;
  /** 127.0.0.1 by default. Any but a loopback host makes the server public. */
  host?: string;
  /** Serves Prometheus metrics at /metrics on this port. By default there are none. */
  metricsPort?: number;
  /** The host of that port, 127.0.0.1 by default. */
  metricsHost?: string;
}

type Hooks = Pick<SharedOptions, "authenticate" | "authenticateRequest" | "onChange">;

export interface Settings extends Hooks, Required<Omit<SharedOptions, keyof Hooks | "publicUrl">> {
  /** It has no slash at its end, so the root is "". */
  readonly path: string;
  /** Whether only this machine is meant to reach the server. */
  readonly local: boolean;
}

export interface ServerSettings extends Settings {
  readonly port: number;
  readonly host: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
}

export const defaults = {
  port: 4000,
  host: "127.0.0.1",
  database: "puzzle-sessions.sqlite",
  /** Three hundred people behind one address, each making three moves a second. */
  publicRateLimit: 60_000,
  publicDailyStorage: 500,
};

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

const wholeNumber = (error: string, most?: number): z.ZodInt =>
  z
    .int(error)
    .min(0, error)
    .max(most ?? 2 ** 31, error);
const port = wholeNumber("a whole number from 0 to 65535", 65_535);
const host = z.string("a host").min(1, "a host").default(defaults.host);
const SESSIONS_ERROR = "a whole number of sessions, 1 or more";
const SIZE_ERROR = "a number of megabytes above 0, such as 500";
const STORAGE_ERROR = "a number of megabytes, such as 500, or 0 for no limit";
const PATH_ERROR = 'a path such as "/puzzles", of letters, digits, "-", "_", "." and "~"';
const URL_ERROR = "an http:// or https:// address";
const ORIGIN_ERROR = '"*" or an origin, such as https://class.example or capacitor://localhost';
const origin = z.url({ hostname: /./, error: ORIGIN_ERROR }).transform((url) => originOf(new URL(url)));

const hook = <Hook>(): z.ZodOptional<z.ZodCustom<Hook, Hook>> =>
  z.custom<Hook>((value) => typeof value === "function", "a function").optional();

const sharedSchema = z.strictObject({
  database: z.string("a path or a URL").min(1, "a path or a URL").default(defaults.database),
  publicUrl: z
    .url({ protocol: /^https?$/, error: URL_ERROR })
    .pipe(origin)
    .optional(),
  trustProxy: wholeNumber("a number of proxies").default(0),
  guests: z.boolean("true or false").optional(),
  signUp: z.boolean("true or false").optional(),
  authenticate: hook<Authenticate>(),
  authenticateRequest: hook<AuthenticateRequest>(),
  onChange: hook<OnChange>(),
  rateLimit: wholeNumber("a whole number of operations a minute").optional(),
  dailyStorage: z.number(STORAGE_ERROR).min(0, STORAGE_ERROR).optional(),
  maxSessions: z.int(SESSIONS_ERROR).positive(SESSIONS_ERROR).default(Infinity),
  maxDatabaseSize: z.number(SIZE_ERROR).positive(SIZE_ERROR).default(Infinity),
  allowOrigin: z.array(z.union([z.literal("*"), origin], ORIGIN_ERROR), "a list").default([]),
  logLevel: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(", ")}`).default("info"),
});
const apiSchema = sharedSchema.extend({
  path: z
    .string(PATH_ERROR)
    .regex(/^(?=\/)(\/(?!\.+(\/|$))[\w.~-]+)*\/?$/, PATH_ERROR)
    .default("/"),
});
const serverSchema = sharedSchema.extend({
  port: port.default(defaults.port),
  host,
  metricsPort: port.optional(),
  metricsHost: host,
});

export function readApiSettings(options: ApiOptions): Settings {
  const given = parse(apiSchema, options);
  return { ...withDefaults(given, false), path: given.path.replace(/\/$/, "") };
}

export function readSettings(options: ServerOptions): ServerSettings {
  const given = parse(serverSchema, options);
  const local = isLoopback(hostInUrl(given.host)) && !given.publicUrl && given.trustProxy === 0;
  return { ...given, ...withDefaults(given, local), path: "" };
}

function parse<Given>(schema: z.ZodType<Given>, options: unknown): Given {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Error(path.length > 0 ? `The setting ${String(path[0])} must be ${message}.` : `${message}.`);
}

/** Fills in the defaults that depend on other settings. */
function withDefaults({ publicUrl, ...given }: z.output<typeof sharedSchema>, local: boolean): Omit<Settings, "path"> {
  return {
    ...given,
    local,
    guests: given.guests ?? local,
    signUp: given.signUp ?? !(given.authenticate ?? given.authenticateRequest),
    rateLimit: given.rateLimit ?? (local ? 0 : defaults.publicRateLimit),
    dailyStorage: given.dailyStorage ?? (local ? 0 : defaults.publicDailyStorage),
    allowOrigin: publicUrl ? [publicUrl, ...given.allowOrigin] : given.allowOrigin,
  };
}

/** The settings that the environment can give. An empty variable counts as unset. */
export function optionsFromEnvironment(): ServerOptions {
  const { PORT, HOST, DATABASE_URL } = process.env;
  return { port: PORT ? Number(PORT) : undefined, host: HOST || undefined, database: DATABASE_URL || undefined };
}

/** Takes a host as a URL has it, with or without a port. Parsing brings every way to write an address to one form. */
export function isLoopback(host: string): boolean {
  return LOOPBACK.test(URL.parse(`http://${host}`)?.hostname ?? "");
}

/** Gives scheme://host[:port], in lower case. The URL's own `origin` is "null" for an app's or an extension's scheme. */
export function originOf({ protocol, host }: URL): string {
  return `${protocol}//${host.toLowerCase()}`;
}

export function hostInUrl(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}
