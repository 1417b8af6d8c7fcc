import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { newFolder } from "../support/database";

// What `npm run` sets would make npm act on this project.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|PORT$|HOST$|DATABASE_URL$)/.test(name),
  ),
);

/** A new project outside the checkout, which installs the packed package before the file's tests. */
export function installedProject(...flags: string[]) {
  const folder = newFolder();
  const run = async (program: string, args: string[]) =>
    (await promisify(execFile)(program, args, { cwd: folder, env })).stdout;
  beforeAll(async () => {
    writeFileSync(join(folder, "package.json"), "{}");
    await run("npm", ["install", ...flags, process.env.PACKED_FILE]);
  });

  /** Gives the compiler's complaints under strict settings. */
  const compile = (...args: string[]) =>
    run("node", [require.resolve("typescript/bin/tsc"), "--noEmit", "--strict", ...args]).catch(
      ({ stdout }) => stdout || "It failed.",
    );
  return { folder, run, compile };
}
