module.exports = {
  ...require("../../jest.config"),
  rootDir: "../..",
  testMatch: [
    "<rootDir>/test/slow/*.test.ts",
    // These have the long properties, of which the main suite tries only a part.
    "<rootDir>/test/puzzles/{plan-claw,plan-warehouse,walk,warehouse}.test.ts",
    "<rootDir>/test/paste/paste.test.ts",
  ],
  globals: { ALL_RUNS: true },
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  testTimeout: 180_000,
};
