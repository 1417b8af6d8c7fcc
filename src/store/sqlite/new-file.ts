import { randomUUID } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";

/** Fills a database under a temporary name, and gives it the name `path` only once it is whole and on disk. */
export async function createWhole(path: string, fill: (partial: string) => Promise<void>): Promise<void> {
  // SQLite would apply it to the new file.
  if (hasLog(path)) throw new Error(`${path}-wal is left from another database. Move it away.`);
  const partial = `${path}.partial-${randomUUID().slice(0, 8)}`;
  try {
    await fill(partial);
    // Closing empties the log into the file, and says nothing if it cannot.
    if (hasLog(partial)) throw new Error("the target could not be written whole. Is its disk full?");
    if (existsSync(path)) throw new Error("something else has made the target meanwhile.");
    await rename(partial, path);
    await syncFolder(dirname(path));
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) await rm(partial + suffix, { force: true });
  }
}

function hasLog(path: string): boolean {
  return Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
}

/** Makes a rename durable. Windows and some network file systems cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}
