const base = require("../../jest.config");

module.exports = {
  ...base,
  rootDir: "../..",
  roots: ["<rootDir>/test/browser"],
  testPathIgnorePatterns: [],
  // One Chromium at a time.
  maxWorkers: 1,
  testTimeout: 180_000,
};
