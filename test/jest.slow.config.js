module.exports = {
  ...require("../jest.config"),
  rootDir: "..",
  testMatch: ["**/*.slow.test.ts"],
  testPathIgnorePatterns: ["/test/(browser|postgres|package)/"],
  globals: { ALL_RUNS: true },
  maxWorkers: 2,
  testTimeout: 180_000,
};
