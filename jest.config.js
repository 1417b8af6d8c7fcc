const { availableParallelism } = require("node:os");

module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["\\.slow\\.test\\.ts$", "/test/(browser|postgres|package)/"],
  transform: { "\\.ts$": ["ts-jest", { tsconfig: { rootDir: "." } }] },
  setupFiles: ["<rootDir>/test/support/seed.ts"],
  // Jest would leave a core free, but the tests often wait for their servers.
  maxWorkers: Math.min(4, availableParallelism() + 1),
  testTimeout: 60_000,
};
