import fc from "fast-check";
import { checkJsonSize } from "../src/limits";
import { pruneJson, surveyJson } from "../src/survey-json";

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

test("pruning keeps the top level, and the lists and objects along a path", () => {
  const pruned = (object: object, [next, ...rest]: string[]) =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => {
        if (key === next) return [key, rest.length > 0 ? pruned(value, rest) : value];
        return [key, isNested(value) ? null : value];
      }),
    );
  const others = fc.dictionary(tricky, json, { maxKeys: 4 });
  const paths = fc.constantFrom([], ["variables"], ["payload"], ["payload", "variables"]);
  fc.assert(
    fc.property(others, others, json, paths, indent, (outer, inner, variables, path, spaces) => {
      const message = { ...inner, payload: { ...outer, variables, ...inner }, variables, ...outer };
      const text = pruneJson(JSON.stringify(message, null, spaces), path);
      expect(JSON.stringify(JSON.parse(text))).toBe(JSON.stringify(pruned(message, path)));
    }),
  );
});
