const base = require("../../jest.config");

module.exports = {
  ...base,
  rootDir: "../..",
  testMatch: ["<rootDir>/test/{api,store,postgres}/*.test.ts"],
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  testTimeout: 180_000,
  globalSetup: "<rootDir>/test/postgres/setup.js",
  globalTeardown: "<rootDir>/test/postgres/teardown.js",
};
