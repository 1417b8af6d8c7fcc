module.exports = {
  ...require("../../jest.config"),
  rootDir: "../..",
  roots: ["<rootDir>/test/slow"],
  testPathIgnorePatterns: [],
  testTimeout: 180_000,
};
