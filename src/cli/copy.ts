import { Command } from "commander";
import type { CopyProgress } from "../store/copy";

const PROGRESS_EVERY_MS = 1_000;

export const copyCommand = new Command("copy")
  .description("copy everything into an empty database of either kind, even while the source is being served")
  .requiredOption("--from <path-or-url>", "the database to read")
  .requiredOption("--to <path-or-url>", "a new or empty database")
  .action(copy);

async function copy({ from, to }: { from: string; to: string }): Promise<void> {
  const { copyDatabase } = await import("../store/copy.js");
  let lastShown = Date.now();
  await copyDatabase(from, to, ({ table, copied, done }: CopyProgress) => {
    if (!done && Date.now() - lastShown < PROGRESS_EVERY_MS) return;
    lastShown = Date.now();
    console.log(`${table}: ${copied} rows${done ? "" : " so far"}`);
  });
  console.log("Copied.");
}
