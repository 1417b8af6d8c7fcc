import { readFileSync } from "node:fs";
import { join } from "node:path";

type Manifest = Readonly<Record<"name" | "description" | "version", string>>;

/** It is read and not imported, because package.json lies outside what is compiled. */
export const manifest = JSON.parse(readFileSync(join(__dirname, "../package.json"), "utf8")) as Manifest;
