import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Json } from "./transports";

export const ROOT = join(__dirname, "../..");

export function codeBlocks(page: string, language: string) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** The exports of one of the client recipes, as it is printed. Jest compiles it, which spares loading TypeScript. */
export function recipe(index: number): Json {
  const file = join(ROOT, `test/generated/recipe-${index}-${process.env.JEST_WORKER_ID}.ts`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, codeBlocks("docs/clients.md", "js")[index]);
  return jest.requireActual(file);
}
