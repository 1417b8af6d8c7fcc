import type { EntityManager, SelectQueryBuilder } from "typeorm";
import type { Read } from "./dialect";
import { SessionRow } from "./entities";
import { LATEST_FORMAT } from "./migrate";

/** Which sessions a command or a removal is about. */
export interface SessionSelection {
  readonly owner?: string;
  /** A joined session counts as changed whenever a participant's session does. */
  readonly changedBefore?: number;
  /** A session's id. */
  readonly samePuzzleAs?: string;
}

export interface Amount {
  readonly sessions: number;
  readonly events: number;
}

/** Selects an `Amount`. A session's version is the length of its log, so no event is read. */
export const AMOUNT = "count(key) AS sessions, coalesce(sum(version), 0) AS events";

export function selected(
  manager: EntityManager,
  selection: SessionSelection,
  format = LATEST_FORMAT,
): SelectQueryBuilder<SessionRow> {
  const query = manager.createQueryBuilder(SessionRow, "session");
  if (selection.owner !== undefined) query.andWhere("owner = :owner", selection);
  if (selection.changedBefore !== undefined) {
    query.andWhere("updated_at < :changedBefore", selection);
    if (format >= 4) {
      query.andWhere(`NOT EXISTS (SELECT 1 FROM sessions AS participant
        WHERE participant.joined_id = session.id AND participant.updated_at >= :changedBefore)`);
    }
  }
  if (selection.samePuzzleAs !== undefined) {
    // A first event holds the whole puzzle in its one clean form, and nothing else.
    const puzzleOf = (key: string): string => `(SELECT payload FROM events WHERE session_key = ${key} AND version = 1)`;
    const wanted = puzzleOf("(SELECT key FROM sessions WHERE id = :samePuzzleAs)");
    query.andWhere(`(id = :samePuzzleAs OR ${puzzleOf("key")} = ${wanted})`, selection);
  }
  return query;
}

export async function amountOf(manager: EntityManager, selection: SessionSelection, format: number): Promise<Amount> {
  const [amount] = await selected(manager, selection, format).select(AMOUNT).getRawMany<Amount>();
  return amount;
}

const KEYS_PER_READ = 20_000;
/** While a batch is deleted a move has to wait, and SQLite needs as much free disk as the batch takes. */
const BATCH: Amount = { sessions: 50, events: 2_500 };

/** Gives the sessions' keys, in order. */
export async function* batchesOf(read: Read, selection: SessionSelection): AsyncGenerator<number[], void> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const found: Pick<SessionRow, "key" | "version">[] = await read((manager) =>
      selected(manager, selection)
        .select("key, version")
        .andWhere("key > :after", { after })
        .orderBy("key")
        .limit(KEYS_PER_READ)
        .getRawMany(),
    );
    for (let next = 0; next < found.length;) {
      const keys: number[] = [];
      for (let events = 0; next < found.length && keys.length < BATCH.sessions && events < BATCH.events; next++) {
        keys.push(found[next].key);
        events += found[next].version;
      }
      yield keys;
    }
    after = found.at(KEYS_PER_READ - 1)?.key;
  }
}
