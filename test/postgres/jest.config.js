const base = require("../../jest.config");

module.exports = {
  ...base,
  rootDir: "../..",
  testMatch: [
    "<rootDir>/test/{api,store,postgres}/*.test.ts",
    "<rootDir>/test/slow/{copy,crashes,damage,deadlines,large-replies,model,prune,quotas,several-servers,tokens,upgrade}.test.ts",
  ],
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  globalSetup: "<rootDir>/test/postgres/setup.js",
  globalTeardown: "<rootDir>/test/postgres/teardown.js",
};
