import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ModuleKind, ScriptTarget, transpile } from "typescript";
import type { Json } from "./transports";

export const ROOT = join(__dirname, "../..");

export function codeBlocks(page: string, language: string) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** The exports of one of the client recipes, as it is printed. */
export function recipe(index: number): Json {
  const code = transpile(codeBlocks("docs/clients.md", "js")[index], {
    module: ModuleKind.CommonJS,
    target: ScriptTarget.ES2022,
  });
  const exports = {};
  new Function("require", "exports", code)(require, exports);
  return exports;
}
