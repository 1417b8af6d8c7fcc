import type { Command } from "commander";
import { GUESTS } from "../players/caller";
import { databaseCommand, type DatabaseFlags, databaseOf, print } from "./database-command";
import { formatAmount, formatMegabytes } from "./format";
import { deleteShowingProgress, throttledLog } from "./progress";
import { toNumber } from "./to-number";

const DAY_MS = 24 * 60 * 60 * 1_000;
const ROOM_NEEDED =
  "It needs 2 MB of free disk, or as much as the largest session or the -wal file takes. Run it again to go on.";

interface PruneFlags extends DatabaseFlags {
  readonly idleDays: number;
  readonly guestsOnly?: boolean;
  readonly yes?: boolean;
}

export const pruneCommand = databaseCommand("prune")
  .description("delete the sessions that have long been idle, and give their space back")
  .requiredOption("--idle-days <days>", "take the sessions that have not changed for this many days", toNumber)
  .option("--guests-only", "keep every player's sessions")
  .option("--yes", "delete them; without this, it only says what would go")
  .action(prune);

async function prune(flags: PruneFlags, command: Command): Promise<void> {
  const { idleDays, guestsOnly, yes } = flags;
  if (!(Number.isFinite(idleDays) && idleDays >= 0)) {
    throw new Error("--idle-days must be a number of days, 0 or more.");
  }
  const database = databaseOf(command);
  const changedBefore = Math.max(0, Math.floor(Date.now() - idleDays * DAY_MS));
  const selection = { changedBefore, owner: guestsOnly ? GUESTS : undefined };

  const { countSessions } = await import("../store/operator/listings.js");
  const idle = await countSessions(database, selection);
  if (!yes) {
    return print(flags, { ...idle, deleted: false }, `This would delete ${formatAmount(idle)}. Add --yes to do it.`);
  }

  const { Maintenance } = await import("../store/operator/maintenance.js");
  await Maintenance.run(database, async (maintenance) => {
    const diskBytesBefore = await maintenance.diskBytes();
    const deleted = await deleteShowingProgress(maintenance.deleteSessions(selection), idle);
    const showProgress = throttledLog();
    await maintenance.giveSpaceBack((step) => showProgress(`Giving the space back: ${step}`));
    const diskBytes = await maintenance.diskBytes();
    print(
      flags,
      { ...deleted, deleted: true, diskBytesBefore, diskBytes },
      `Deleted ${formatAmount(deleted)}. The database took ${formatMegabytes(diskBytesBefore)} on disk, and now takes ${formatMegabytes(diskBytes)}.`,
    );
  }).catch((error: Error) => {
    if (/SQLITE_(FULL|IOERR)/.test(error.message)) error.message += `. ${ROOM_NEEDED}`;
    throw error;
  });
}
