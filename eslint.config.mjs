import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import ts from "typescript-eslint";

/** The folders of `src` that each one may import. All may import the files that stand directly in `src`. */
const layers = {
  concurrency: [],
  puzzles: [],
  paste: ["puzzles"],
  check: ["puzzles"],
  players: ["concurrency"],
  workers: ["concurrency", "puzzles", "paste"],
  sessions: ["concurrency", "puzzles", "players"],
  store: ["concurrency", "sessions", "players"],
  api: ["concurrency", "puzzles", "paste", "players", "workers", "sessions"],
  server: ["concurrency", "puzzles", "paste", "players", "workers", "sessions", "store", "api"],
  cli: ["concurrency", "puzzles", "paste", "check", "players", "sessions", "store", "server"],
  web: [],
};
const frameworks = {
  "^(graphql|type-graphql|@apollo/)": ["api", "server"],
  "^(typeorm|sqlite3|pg)(/|$)": ["store"],
};

/** What the page shares with the server, so that both play by one set of rules. */
const sharedWithPage = [
  "./puzzles",
  "./limits.ts",
  "./refusal.ts",
  ...["reducer", "events", "timeline", "positions"].map((name) => `./sessions/${name}.ts`),
];

const SOURCES = [".ts", ".tsx"];

function importRule(layer) {
  const forbidden = Object.keys(layers).filter((other) => other !== layer && !layers[layer].includes(other));
  const patterns = [
    ...forbidden.map((other) => `^(\\.\\./)+${other}/`),
    ...Object.keys(frameworks).filter((pattern) => !frameworks[pattern].includes(layer)),
  ].map((regex) => ({ regex, message: "Imports run one way: see docs/architecture.md." }));
  return { files: [`src/${layer}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["dist", "**/generated/**", "test/check/{solutions,samples}", "bench/faults"] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["**/*.js", "**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": SOURCES,
      "import-x/resolver-next": [createNodeResolver({ extensions: SOURCES, extensionAlias: { ".js": SOURCES } })],
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // It lets through a circle that carries only types.
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  // The page has an `api` and `puzzles` of its own. So it is the server's folders that are named, by where they lie.
  Object.keys(layers)
    .filter((layer) => layer !== "web")
    .map(importRule),
  {
    files: ["src/web/**/*.{ts,tsx}"],
    rules: {
      "import-x/no-restricted-paths": [
        "error",
        { zones: [{ target: "src/web", from: "src", except: ["./web", ...sharedWithPage] }] },
      ],
    },
  },
);
