import { Command } from "commander";
import { reportDamage } from "./database-command";
import { throttledLog } from "./progress";

export const copyCommand = new Command("copy")
  .description("copy everything into an empty database of either kind, even while the source is being served")
  .requiredOption("--from <path-or-url>", "the database to read")
  .requiredOption("--to <path-or-url>", "a new or empty database")
  .action(copy);

async function copy({ from, to }: { from: string; to: string }): Promise<void> {
  const { copyDatabase } = await import("../store/operator/copy.js");
  const log = throttledLog(console.log);
  // A signal stops the copy at its next step, so that it removes its partial file. A second one ends it at once.
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => stop.abort(new Error("it was interrupted.")));
  }
  await copyDatabase(from, to, {
    checked(sessions) {
      stop.signal.throwIfAborted();
      log(`Checked ${sessions} sessions so far`);
    },
    copied(table, rows, done) {
      stop.signal.throwIfAborted();
      if (done) console.log(`${table}: ${rows} rows`);
      else log(`${table}: ${rows} rows so far`);
    },
    damaged: reportDamage,
  });
  console.log(process.exitCode ? "Copied, with the damaged sessions as they are." : "Copied.");
}
