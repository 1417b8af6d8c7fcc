import { z } from "zod";
import type { Authenticate } from "../players/authenticate";

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** The settings of `startServer`. Each but `authenticate` has a flag of the same name on the command line. */
export interface ServerOptions {
  /** 4000 by default. 0 takes any free port. */
  port?: number;
  /** 127.0.0.1 by default. Any but a loopback host makes the server public. */
  host?: string;
  /** The path of a SQLite file, or a postgres:// URL. puzzle-sessions.sqlite by default. */
  database?: string;
  /** The address that people reach the server at. It makes the server public. */
  publicUrl?: string;
  /** How many proxies in front of the server add to X-Forwarded-For. Any makes the server public. */
  trustProxy?: number;
  /** Whether callers with no token may play. By default, only on a local server. */
  guests?: boolean;
  /** Whether anyone may call `createPlayer`, as they may by default. */
  signUp?: boolean;
  /** Says whose token it is, for every token that the server did not issue. It lets an app use its own login. */
  authenticate?: Authenticate;
  /** Operations a minute for each address, or 0 for no limit. By default, none if local and 12,000 if public. */
  rateLimit?: number;
  /** The most sessions that one player, or all guests together, may have. By default there is no limit. */
  maxSessions?: number;
  /** The megabytes of data past which nothing more is stored. By default there is no limit. */
  maxDatabaseSize?: number;
  /** More origins that may call the server, such as "https://class.example" or "capacitor://localhost", or "*". */
  allowOrigin?: readonly string[];
  /** The least that is written to standard error, "info" by default. "debug" adds a line for each operation. */
  logLevel?: (typeof LOG_LEVELS)[number];
  /** Serves Prometheus metrics at /metrics on this port. By default there are none. */
  metricsPort?: number;
  /** The host of that port, 127.0.0.1 by default. */
  metricsHost?: string;
}

export interface Settings extends Required<Omit<ServerOptions, "publicUrl" | "authenticate" | "metricsPort">> {
  readonly authenticate?: Authenticate;
  readonly metricsPort?: number;
  /** Whether only this machine is meant to reach the server. */
  readonly local: boolean;
}

export const defaults = {
  port: 4000,
  host: "127.0.0.1",
  database: "puzzle-sessions.sqlite",
  /** Forty people behind one address, each making five moves a second. */
  publicRateLimit: 12_000,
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
const URL_ERROR = "an http:// or https:// address";
const ORIGIN_ERROR = '"*" or an origin, such as https://class.example or capacitor://localhost';
const origin = z.url({ hostname: /./, error: ORIGIN_ERROR }).transform((url) => originOf(new URL(url)));

const optionsSchema = z.strictObject({
  port: port.default(defaults.port),
  host,
  database: z.string("a path or a URL").min(1, "a path or a URL").default(defaults.database),
  publicUrl: z
    .url({ protocol: /^https?$/, error: URL_ERROR })
    .pipe(origin)
    .optional(),
  trustProxy: wholeNumber("a number of proxies").default(0),
  guests: z.boolean("true or false").optional(),
  signUp: z.boolean("true or false").default(true),
  authenticate: z.custom<Authenticate>((value) => typeof value === "function", "a function").optional(),
  rateLimit: wholeNumber("a whole number of operations a minute").optional(),
  maxSessions: z.int(SESSIONS_ERROR).positive(SESSIONS_ERROR).default(Infinity),
  maxDatabaseSize: z.number(SIZE_ERROR).positive(SIZE_ERROR).default(Infinity),
  allowOrigin: z.array(z.union([z.literal("*"), origin], ORIGIN_ERROR), "a list").default([]),
  logLevel: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(", ")}`).default("info"),
  metricsPort: port.optional(),
  metricsHost: host,
});

export function readSettings(options: ServerOptions): Settings {
  const parsed = optionsSchema.safeParse(options);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new Error(path.length > 0 ? `The setting ${String(path[0])} must be ${message}.` : `${message}.`);
  }

  const { publicUrl, guests, rateLimit, allowOrigin, ...rest } = parsed.data;
  const local = isLoopback(hostInUrl(rest.host)) && !publicUrl && rest.trustProxy === 0;
  return {
    ...rest,
    local,
    guests: guests ?? local,
    rateLimit: rateLimit ?? (local ? 0 : defaults.publicRateLimit),
    allowOrigin: publicUrl ? [publicUrl, ...allowOrigin] : allowOrigin,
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
