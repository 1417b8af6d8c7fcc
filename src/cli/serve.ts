import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { defaults, LOG_LEVELS, optionsFromEnvironment, readSettings, type ServerOptions } from "../server/settings";
import { fail } from "./fail";
import { pageAddresses } from "./page-addresses";
import { toNumber } from "./to-number";

/** A database that hangs must not keep the process from ending within five seconds. */
const STOP_WITHIN_MS = 4_500;

/** Serving is what the program does when it is given no other command. */
export const serveCommand = new Command()
  .enablePositionalOptions()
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
  .option("--no-sign-up", 'refuse createPlayer, so that tokens come only from "player add"')
  .option(
    "--rate-limit <number>",
    `operations a minute for each address, 0 for no limit (default: 0 when local, else ${defaults.publicRateLimit})`,
    toNumber,
  )
  .option(
    "--daily-storage <MB>",
    `what each address may store in a day, 0 for no limit (default: 0 when local, else ${defaults.publicDailyStorage})`,
    toNumber,
  )
  .option("--max-sessions <number>", "the most sessions that a player, or all guests together, may have", toNumber)
  .option("--max-database-size <MB>", "store nothing more once the data takes this many megabytes", toNumber)
  .option("--allow-origin <origin...>", 'more origins whose pages may call the server, or "*"')
  .option("--log-level <level>", `${LOG_LEVELS.join(", ")}; debug adds a line for each operation (default: info)`)
  .option("--metrics-port <number>", "serve Prometheus metrics at /metrics on this port", toNumber)
  .option("--metrics-host <host>", `the host of that port (default: ${defaults.host})`)
  .action(serve);

async function serve({
  trustProxy,
  ...flags
}: Omit<ServerOptions, "trustProxy"> & { trustProxy?: number | true }): Promise<void> {
  // Otherwise graphql-js makes a check for developers at every value of every reply. It reads this when loaded.
  process.env.NODE_ENV ??= "production";
  // While V8's young heap is still small, most requests outlive a collection. It would conclude that they always do,
  // and from then on put them in the old heap, which is far slower to collect. The flag gains a tenth on moves.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const options = { ...optionsFromEnvironment(), ...flags, trustProxy: Number(trustProxy ?? 0) };
  // A wrong flag is refused before the server is loaded, which takes most of a second.
  const { database, local } = readSettings(options);
  const { startServer } = await import("../server/start-server.js");
  const server = await startServer(options);

  const stop = (): void => {
    setTimeout(() => fail(new Error("Stopped without waiting any longer for the database.")), STOP_WITHIN_MS);
    server.close().then(() => process.exit(0), fail);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop).on("SIGHUP", stop);
  const { dialectFor } = await import("../store/location.js");
  const lines = [
    `puzzle-sessions is listening at ${server.url}`,
    `The database is ${dialectFor(database, "serving").label}`,
    local ? "The server is local: it trusts every caller, and serves only this machine." : "The server is public.",
    ...pageAddresses(server.url, options.publicUrl).map((address) => `Play at ${address}`),
    ...(server.metricsUrl ? [`Metrics are at ${server.metricsUrl}`] : []),
  ];
  console.log(lines.join("\n"));
}
