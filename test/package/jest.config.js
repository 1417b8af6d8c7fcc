module.exports = {
  ...require("../../jest.config"),
  rootDir: "../..",
  testMatch: ["<rootDir>/test/package/*.test.ts"],
  testPathIgnorePatterns: [],
  globalSetup: "<rootDir>/test/package/setup.js",
  // Installing may compile sqlite3.
  testTimeout: 900_000,
};
