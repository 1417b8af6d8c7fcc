import type { Player, PlayerStore } from "../players/player-store";
import type { Database } from "./database";
import { PlayerRow } from "./entities";

export class SqlPlayerStore implements PlayerStore {
  constructor(private readonly database: Database) {}

  async add(player: Player, tokenHash: string): Promise<void> {
    await this.database.write(({ manager }) => manager.insert(PlayerRow, { ...player, tokenHash }));
  }

  async findByTokenHash(tokenHash: string): Promise<Player | undefined> {
    const row = await this.database.read((manager) => manager.findOneBy(PlayerRow, { tokenHash }));
    return row ? { id: row.id, createdAt: row.createdAt } : undefined;
  }
}
