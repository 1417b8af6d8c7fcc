import fc from "fast-check";
import { checkJsonSize } from "../src/limits";
import { surveyJson, topLevelOf } from "../src/survey-json";

const tricky = fc.string({ unit: fc.constantFrom(...'"\\[]{},: a') });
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

test("the top level of an object keeps all but its lists and objects", () => {
  fc.assert(
    fc.property(fc.dictionary(tricky, json), indent, (object, spaces) => {
      const flat = Object.entries(object).map(([key, value]) => [key, isNested(value) ? null : value]);
      expect(JSON.stringify(JSON.parse(topLevelOf(JSON.stringify(object, null, spaces), Infinity)))).toBe(
        JSON.stringify(Object.fromEntries(flat)),
      );
    }),
  );
});

test("a top level that is too long is not given", () => {
  expect([topLevelOf('{"a":[1,2,3,4,5]}', 10), topLevelOf('{"ab":[]}', 10)]).toEqual(['{"a":null}', undefined]);
});
