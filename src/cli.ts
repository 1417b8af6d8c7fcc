#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { defaults, optionsFromEnvironment, type ServerOptions } from "./server/settings";
import type { CopyProgress } from "./store/copy";

/** A database that hangs must not keep the process from ending within five seconds. */
const STOP_WITHIN_MS = 4_500;
const PROGRESS_EVERY_MS = 1_000;

const manifest = JSON.parse(readFileSync(join(__dirname, "../package.json"), "utf8")) as Record<string, string>;

const program = new Command(manifest.name)
  .description(manifest.description)
  .version(manifest.version)
  .option("--port <number>", `or PORT (default: ${defaults.port})`, toNumber)
  .option("--host <host>", `or HOST; any but a loopback host makes the server public (default: ${defaults.host})`)
  .option("--database <path-or-url>", `or DATABASE_URL; a SQLite file or postgres://… (default: ${defaults.database})`)
  .option("--public-url <url>", "the address that people reach the server at; makes it public")
  .option(
    "--trust-proxy [count]",
    "believe X-Forwarded-For from one proxy, or this many; makes the server public",
    toNumber,
  )
  .option("--guests", "let callers with no token play (default: only when local)")
  .option("--no-guests", "require a token to play")
  .option(
    "--rate-limit <number>",
    `operations a minute for each address, 0 for no limit (default: 0 when local, else ${defaults.publicRateLimit})`,
    toNumber,
  )
  .option("--allow-origin <origin...>", 'more origins whose pages may call the server, or "*"')
  .action(serve);

program
  .command("copy")
  .description("copy everything into an empty database of either kind, even while the source is being served")
  .requiredOption("--from <path-or-url>", "the database to read")
  .requiredOption("--to <path-or-url>", "a new or empty database")
  .action(copy);

program.parseAsync().catch(fail);

// The server and the store are loaded on demand, so that --help answers at once.
async function serve({
  trustProxy,
  ...flags
}: Omit<ServerOptions, "trustProxy"> & { trustProxy?: number | true }): Promise<void> {
  // Otherwise graphql-js makes a check for developers at every value of every reply. It reads this when loaded.
  process.env.NODE_ENV ??= "production";
  const { startServer } = await import("./server/start-server.js");
  const server = await startServer({
    ...optionsFromEnvironment(),
    ...flags,
    trustProxy: Number(trustProxy ?? 0),
  });

  const stop = (): void => {
    setTimeout(() => fail(new Error("Stopped without waiting any longer for the database.")), STOP_WITHIN_MS);
    server.close().then(() => process.exit(0), fail);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  console.log(`puzzle-sessions is listening at ${server.url}\nPlay at ${new URL("/", server.url).href}`);
}

async function copy({ from, to }: { from: string; to: string }): Promise<void> {
  const { copyDatabase } = await import("./store/copy.js");
  let lastShown = Date.now();
  await copyDatabase(from, to, ({ table, copied, done }: CopyProgress) => {
    if (!done && Date.now() - lastShown < PROGRESS_EVERY_MS) return;
    lastShown = Date.now();
    console.log(`${table}: ${copied} rows${done ? "" : " so far"}`);
  });
  console.log("Copied.");
}

/** What is no number becomes NaN, which the settings refuse by name. */
function toNumber(text: string): number {
  return text.trim() === "" ? NaN : Number(text);
}

function fail({ message }: Error): never {
  console.error(`puzzle-sessions: ${message}`);
  process.exit(1);
}
