export interface Player {
  readonly id: string;
  readonly name: string | null;
  readonly createdAt: number;
}

export interface TokenHolder {
  readonly player: Player;
  /** The hash of the token that stopped working, when this was the first use of its replacement. */
  readonly replacedHash?: string;
}

/** A method that fails does so with `UNAVAILABLE`. A player of an app's login has a stand-in for a token's hash. */
export interface PlayerStore {
  /** Stores nothing when another player has that hash. */
  add(player: Player, tokenHash: string): Promise<void>;
  rename(id: string, name: string): Promise<void>;
  /** Deletes the player who has that hash, and their sessions. Gives whether there was one. */
  remove(tokenHash: string): Promise<boolean>;
  /** Finds whose token it is. The first use of a replacement ends the token that it replaces. */
  useToken(tokenHash: string): Promise<TokenHolder | undefined>;
  /** Drops any earlier replacement. It stores nothing, and gives false, when the token no longer works. */
  addReplacement(tokenHash: string, nextTokenHash: string): Promise<boolean>;
  /** Gives those of these used tokens that no longer work. */
  findRevoked(tokenHashes: readonly string[]): Promise<string[]>;
}
