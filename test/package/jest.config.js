module.exports = {
  ...require("../../jest.config"),
  rootDir: "../..",
  testMatch: ["<rootDir>/test/package/*.test.ts"],
  testPathIgnorePatterns: [],
  globalSetup: "<rootDir>/test/package/setup.js",
  // Installing from git builds the whole project.
  testTimeout: 900_000,
};
