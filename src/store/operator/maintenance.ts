import type { DataSource, QueryRunner } from "typeorm";
import { type Credentials, newCredentials } from "../../players/new-player";
import { hashOf, newToken } from "../../players/token";
import { failWith, upgrade, withWriter } from "../connect";
import { deleteSessions, deleteUnlessOwner } from "../deletions";
import type { Dialect } from "../dialect";
import { PlayerRow } from "../entities";
import { dialectFor } from "../location";
import { inShortTransaction, inTransaction } from "../sql";
import { type Amount, batchesOf, type SessionSelection } from "../selection";

/** The changes that an operator makes. Servers may be running meanwhile, and they notice within seconds. */
export class Maintenance {
  private constructor(
    private readonly dialect: Dialect,
    private readonly writer: DataSource,
  ) {}

  /** Creates or migrates the database as a server would, and keeps it open for as long as the work takes. */
  static run<Result>(location: string, work: (maintenance: Maintenance) => Promise<Result>): Promise<Result> {
    const dialect = dialectFor(location);
    return withWriter(dialect, async (writer) => {
      await upgrade(dialect, writer);
      return work(new Maintenance(dialect, writer));
    }).catch(failWith(`Cannot change the database ${dialect.label}:`));
  }

  /** Adds all of them or none. */
  async addPlayers(names: readonly (string | null)[]): Promise<Credentials[]> {
    const added = names.map(newCredentials);
    const rows = added.map(({ player, token }) => ({ ...player, tokenHash: hashOf(token) }));
    await this.write(({ manager }) => manager.save(PlayerRow, rows, { chunk: 500, transaction: false }));
    return added;
  }

  /** Gives the player's new token, which is then their only one. */
  async resetToken(id: string): Promise<string> {
    const token = newToken();
    const { affected } = await this.write(({ manager }) =>
      manager.update(PlayerRow, { id }, { tokenHash: hashOf(token), nextTokenHash: null }),
    );
    if (!affected) throw new Error(`it no longer has the player ${id}.`);
    return token;
  }

  /** Yields as `deleteSessions` does. The player goes last, so that a removal that was cut short can be run again. */
  async *removePlayer(id: string): AsyncGenerator<Amount, void> {
    await this.resetToken(id);
    // A server that has not yet heard of the reset may store another session for the player.
    do yield* this.deleteSessions({ owner: id });
    while (!(await this.write((runner) => deleteUnlessOwner(this.dialect, runner, id))));
  }

  /** Deletes a batch at a time, and yields how much each batch held. */
  async *deleteSessions(selection: SessionSelection): AsyncGenerator<Amount, void> {
    for await (const keys of batchesOf((work) => work(this.writer.manager), selection)) {
      yield inShortTransaction(this.dialect, this.writer, (runner) =>
        deleteSessions(this.dialect, runner, keys, selection),
      );
    }
  }

  giveSpaceBack(onStep: (step: string) => void): Promise<void> {
    return this.dialect.upkeep.giveSpaceBack(this.dialect, this.writer, onStep);
  }

  diskBytes(): Promise<number> {
    return this.dialect.upkeep.diskBytes(this.writer.manager);
  }

  private write<Result>(work: (runner: QueryRunner) => Promise<Result>): Promise<Result> {
    return inTransaction(this.dialect, this.writer, "write", work);
  }
}
