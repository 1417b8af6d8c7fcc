import type { Player, PlayerStore, TokenHolder } from "../players/player-store";
import type { Database } from "./database";
import { deleteSessions, deleteUnlessOwner } from "./deletions";
import { PlayerRow } from "./entities";
import { batchesOf } from "./selection";
import type { SizeQuota } from "./size-quota";
import { valuesList } from "./sql";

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
    await this.database.write(({ manager }) => manager.update(PlayerRow, { id }, { name }));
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
    do {
      for await (const keys of batchesOf((work) => database.read(work), { owner: player.id })) {
        await database.write((runner) => deleteSessions(dialect, runner, keys));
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

    const { affected } = await this.database.write(({ manager }) =>
      manager.update(PlayerRow, { nextTokenHash: tokenHash }, { tokenHash, nextTokenHash: null }),
    );
    // If nothing changed, then since the read another server has used the replacement, or it was dropped.
    return affected ? { player, replacedHash: row.tokenHash } : this.useToken(tokenHash);
  }

  async addReplacement(tokenHash: string, nextTokenHash: string): Promise<boolean> {
    const { affected } = await this.database.write(({ manager }) =>
      manager.update(PlayerRow, { tokenHash }, { nextTokenHash }),
    );
    return affected === 1;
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
}
