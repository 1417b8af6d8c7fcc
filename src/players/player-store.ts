export interface Player {
  readonly id: string;
  readonly createdAt: number;
}

/** A method that fails does so with `UNAVAILABLE`. */
export interface PlayerStore {
  add(player: Player, tokenHash: string): Promise<void>;
  findByTokenHash(tokenHash: string): Promise<Player | undefined>;
}
