// This is the real fast-check, seeded. As a mock it is loaded only by the test files that use it.
jest.mock("fast-check", () => {
  const fc = jest.requireActual("fast-check");
  fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 388353) });
  return fc;
});
