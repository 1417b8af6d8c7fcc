import type { Command } from "commander";
import { databaseCommand, type DatabaseFlags, databaseOf, print } from "./database-command";
import { formatMegabytes, formatTable } from "./format";

export const statsCommand = databaseCommand("stats")
  .description("show how much is stored, and who holds most")
  .action(stats);

async function stats(flags: DatabaseFlags, command: Command): Promise<void> {
  const { readStats } = await import("../store/operator/listings.js");
  const found = await readStats(databaseOf(command));
  const totals = formatTable([
    ["players", found.players],
    ["sessions", found.sessions],
    ["events", found.events],
    ["bytes", found.bytes],
    ["size", `${formatMegabytes(found.bytes)} of data, ${formatMegabytes(found.diskBytes)} on disk`],
    ["format", found.format],
  ]);
  const owners = found.owners.map(({ owner, sessions, events, name }) => [owner, sessions, events, name ?? ""]);
  print(flags, found, `${totals}\n\n${formatTable([["owner", "sessions", "events", "name"], ...owners])}`);
}
