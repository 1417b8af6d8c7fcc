import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import express from "express";
import { visit } from "../browser/browser";
import { codeBlocks, ROOT } from "../support/docs";
import { installedProject, PACKED_FILE } from "./install";

const { folder, run, write, compile } = installedProject(["--ignore-scripts", PACKED_FILE]);

const IMPORT = 'import { createPuzzle } from "puzzle-sessions/rules";';
/** It generates, plays, plans, draws and is refused. */
const USE = `
  const { start } = createPuzzle({ random: { kind: "WAREHOUSE" } });
  const results = [start.after(start.plannedMoves()).text, createPuzzle({ example: "claw-1" }).answer];
  try { createPuzzle({ walk: {} }); } catch (error) { results.push(error.extensions.code); }`;
const RESULTS = [Array(6).fill("......").join("\n"), 4, "BAD_USER_INPUT"];

test("with no scripts, sqlite3 has no binary", () => {
  expect(readdirSync(join(folder, "node_modules/sqlite3"))).not.toContain("build");
});

test.each([
  ["import.mjs", IMPORT],
  ["require.cjs", 'const { createPuzzle } = require("puzzle-sessions/rules");'],
])("it runs from %s", async (name, load) => {
  write(name, `${load} ${USE} console.log(JSON.stringify(results));`);
  expect(JSON.parse(await run("node", [name]))).toEqual(RESULTS);
});

test("it gives createPuzzle alone, and loads only the rules", async () => {
  const script = 'JSON.stringify([Object.keys(require("puzzle-sessions/rules")), Object.keys(require.cache)])';
  const [names, files] = JSON.parse(await run("node", ["-p", script]));
  expect(names).toEqual(["createPuzzle"]);
  const allowed = /\/(pure-rand\/|dist\/(puzzles\/|limits\.js|refusal\.js))/;
  const teaching = /\/(cases|shrink|tutor|describe-move|diagram)\.js$/;
  expect(files.filter((file: string) => !allowed.test(file) || teaching.test(file))).toEqual([]);
});

test("each result that the manual shows in a comment is what its line gives", async () => {
  const pages = ["README.md", "docs/library.md"];
  const programs = pages.flatMap((page) => codeBlocks(page, "js")).filter((code) => code.includes(IMPORT));
  expect(programs).not.toEqual([]);
  for (const program of programs) {
    const checked = program.replace(/^(.+); \/\/ (.+)$/gm, "deepStrictEqual($1, $2);");
    expect(checked).not.toBe(program);
    write("manual.mjs", `import { deepStrictEqual } from "node:assert";\n${checked}`);
    await run("node", ["manual.mjs"]);
  }
});

test("a copy of the example agent plays in process", async () => {
  copyFileSync(join(folder, "node_modules/puzzle-sessions/examples/agent.mjs"), join(folder, "agent.mjs"));
  const printed = await run("node", ["agent.mjs", '{"random":{"kind":"WALK"}}', "--seeds", "1-3"]);
  expect(printed).toMatch(/^ +seed +moves +agent +planner\n( +\d +(\d+) +\2 +\2\n){3}$/);
});

test.each([
  ["library.mts", "node16"],
  ["library.cts", "node16"],
  ["library.ts", "preserve"],
])("a program written against the types of 1.2 compiles as %s, with module %s", async (name, module) => {
  copyFileSync(join(ROOT, "test/fixtures/library-1.2.mts"), join(folder, name));
  expect(await compile("--declaration", "--module", module, "--lib", "es2020", name)).toBe("");
});

test("bundled, it is under 30 kB gzipped, and runs in a browser", async () => {
  write("index.html", '<link rel="icon" href="data:,"><output></output><script type="module" src="/main.js"></script>');
  write("main.js", `${IMPORT} ${USE} document.querySelector("output").textContent = JSON.stringify(results);`);
  await run("node", [join(dirname(require.resolve("vite/package.json")), "bin/vite.js"), "build"]);
  const scripts = readdirSync(join(folder, "dist/assets")).map((name) =>
    readFileSync(join(folder, "dist/assets", name)),
  );
  expect(gzipSync(Buffer.concat(scripts)).length).toBeLessThan(30_000);

  const server = express()
    .use(express.static(join(folder, "dist")))
    .listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    const { page } = await visit({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
    expect(JSON.parse(await page.locator("output:not(:empty)").textContent())).toEqual(RESULTS);
  } finally {
    server.close();
  }
});
