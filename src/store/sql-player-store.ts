import { setTimeout as sleep } from "node:timers/promises";
import type { Player, PlayerStore, TokenHolder } from "../players/player-store";
import { Refusal } from "../refusal";
import type { Database } from "./database";
import { deleteSessions, deleteUnlessOwner } from "./deletions";
import { PlayerRow } from "./entities";
import { batchesOf } from "./selection";
import type { SizeQuota } from "./size-quota";
import { valuesList } from "./sql";

type PlayerKey = { id: string } | { tokenHash: string } | { nextTokenHash: string };

const LOCK_WAIT = { tries: 30, pauseMs: 100 };

export class SqlPlayerStore implements PlayerStore {
  constructor(
    private readonly database: Database,
    private readonly size?: SizeQuota,
  ) {}

  async add(player: Player, tokenHash: string): Promise<void> {
    await this.size?.takeRoom({ ...player, tokenHash });
    await this.database.write(({ manager }) =>
      manager
        .createQueryBuilder()
        .insert()
        .into(PlayerRow)
        .values({ ...player, tokenHash })
        .orIgnore()
        .execute(),
    );
  }

  async rename(id: string, name: string): Promise<void> {
    await this.update({ id }, { name });
  }

  /**
   * Deletes the player who has this hash, and their sessions, and gives whether there was one. The sessions go a batch
   * at a time, so that others' moves get in between. The player goes last, so that a failed removal can be repeated.
   */
  async remove(tokenHash: string): Promise<boolean> {
    const { database } = this;
    const { dialect } = database;
    const [player] = await database.read((manager) => manager.findBy(PlayerRow, { tokenHash }));
    if (!player) return false;
    const theirs = { owner: player.id };
    do {
      for await (const keys of batchesOf((work) => database.read(work), theirs)) {
        await database.write((runner) => deleteSessions(dialect, runner, keys, theirs));
      }
    } while (!(await database.write((runner) => deleteUnlessOwner(dialect, runner, player.id))));
    this.size?.noteDeletion();
    return true;
  }

  async useToken(tokenHash: string): Promise<TokenHolder | undefined> {
    const [row] = await this.database.read((manager) =>
      manager.findBy(PlayerRow, [{ tokenHash }, { nextTokenHash: tokenHash }]),
    );
    if (!row) return undefined;
    const player = { id: row.id, name: row.name, createdAt: row.createdAt };
    if (row.tokenHash === tokenHash) return { player };

    const replaced = await this.update({ nextTokenHash: tokenHash }, { tokenHash, nextTokenHash: null });
    // If nothing changed, then since the read another server has used the replacement, or it was dropped.
    return replaced ? { player, replacedHash: row.tokenHash } : this.useToken(tokenHash);
  }

  addReplacement(tokenHash: string, nextTokenHash: string): Promise<boolean> {
    return this.update({ tokenHash }, { nextTokenHash });
  }

  async findRevoked(tokenHashes: readonly string[]): Promise<string[]> {
    const revoked = await this.database.read((manager) => {
      const { sql, parameters } = valuesList(
        manager,
        tokenHashes.map((hash) => [hash]),
      );
      return manager.query<{ hash: string }[]>(
        `WITH used (hash) AS (VALUES ${sql})
         SELECT hash FROM used WHERE NOT EXISTS (SELECT 1 FROM players WHERE token_hash = hash)`,
        parameters,
      );
    });
    return revoked.map(({ hash }) => hash);
  }

  /** Gives whether there was such a player. It waits for a lock between writes, so that it holds up no other. */
  private async update(where: PlayerKey, changes: Partial<PlayerRow>): Promise<boolean> {
    const { database } = this;
    for (let tries = 0; tries < LOCK_WAIT.tries; tries++) {
      const outcome = await database.write(async ({ manager }) => {
        const player = await manager.findOneBy(PlayerRow, where);
        if (!player) return "gone";
        const unlocked = `id = (SELECT id FROM players WHERE id = :id ${database.dialect.skipLocked})`;
        const update = manager.createQueryBuilder().update(PlayerRow, changes).where(where);
        return (await update.andWhere(unlocked, { id: player.id }).execute()).affected ? "updated" : "locked";
      });
      if (outcome !== "locked") return outcome === "updated";
      await sleep(LOCK_WAIT.pauseMs);
    }
    throw new Refusal("UNAVAILABLE", "Something else has locked this player in the database. Try again.");
  }
}
