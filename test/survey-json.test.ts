import fc from "fast-check";
import { checkJsonSize } from "../src/limits";
import { surveyJson } from "../src/survey-json";

const json = fc.jsonValue({ stringUnit: fc.constantFrom(...'"\\[]{},: a') });
const indent = fc.constantFrom(0, 1);
const isNested = (value: unknown) => typeof value === "object" && value !== null;
const keysIn = (value: unknown): number =>
  isNested(value)
    ? Object.values(value).reduce((sum, member) => sum + keysIn(member) + (Array.isArray(value) ? 0 : 1), 0)
    : 0;

test("a survey counts the values and keys that parsing would make", () => {
  fc.assert(
    fc.property(json, indent, (value, spaces) => {
      expect(surveyJson(JSON.stringify(value, null, spaces))).toMatchObject({
        values: checkJsonSize(value, "it"),
        keys: keysIn(value),
      });
    }),
  );
});
