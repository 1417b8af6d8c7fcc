import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { copyDatabase } from "../../src/store/operator/copy";
import { newDatabase, newSqliteFile } from "./database";

/** What the fixtures' expected.json holds of each session. */
export const HISTORY = `title events { nodes { __typename version createdAt state {
  score moveCount scriptLeft ... on WarehouseState { rows } ... on ClawState { tops basket } ... on WalkState { position { x y } }
} } }`;

export function quietCopy(from: string, to: string) {
  return copyDatabase(from, to, { checked() {}, copied() {}, damaged() {} });
}

/** The fixture of a format, in that format, as a database of the kind under test. */
export async function databaseOfFormat(format: number) {
  const database = await newDatabase();
  const file = database.endsWith(".sqlite") ? database : newSqliteFile();
  copyFileSync(join(__dirname, `../fixtures/format-${format}/sessions.sqlite`), file);
  if (file !== database) await quietCopy(file, database);
  return database;
}
