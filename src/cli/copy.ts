import { Command } from "commander";
import { throttledLog } from "./progress";

export const copyCommand = new Command("copy")
  .description("copy everything into an empty database of either kind, even while the source is being served")
  .requiredOption("--from <path-or-url>", "the database to read")
  .requiredOption("--to <path-or-url>", "a new or empty database")
  .action(copy);

async function copy({ from, to }: { from: string; to: string }): Promise<void> {
  const { copyDatabase } = await import("../store/operator/copy.js");
  const showProgress = throttledLog(console.log);
  await copyDatabase(from, to, {
    checked: (sessions) => showProgress(`Checked ${sessions} sessions so far`),
    copied(table, rows, done) {
      if (done) console.log(`${table}: ${rows} rows`);
      else showProgress(`${table}: ${rows} rows so far`);
    },
    damaged: (message) => console.error(`puzzle-sessions: ${message}`),
  });
  console.log("Copied.");
}
