import type { EntityManager } from "typeorm";

/** Gives the first number that a pragma answers with. */
export async function pragma(source: Pick<EntityManager, "query">, statement: string): Promise<number> {
  const [row] = await source.query<Record<string, number>[]>(`PRAGMA ${statement}`);
  return Object.values(row)[0];
}
