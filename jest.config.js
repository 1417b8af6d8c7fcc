module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/test/browser/", "/test/postgres/", "/test/package/"],
  transform: { "\\.ts$": ["ts-jest", { tsconfig: { rootDir: "." } }] },
  setupFiles: ["<rootDir>/test/support/seed.ts"],
  testTimeout: 60_000,
};
