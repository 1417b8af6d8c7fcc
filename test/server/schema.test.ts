import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  assertValidSchema,
  buildSchema,
  findBreakingChanges,
  introspectionFromSchema,
  parse,
  printSchema,
  visit,
} from "graphql";
import { Field, getMetadataStorage } from "type-graphql";
import { withOwnMetadata } from "../../src/api/own-metadata";
import { bypassPlainLists } from "../../src/api/plain-lists";
import { buildApiSchema } from "../../src/api/schema";

const read = (path: string) => readFileSync(join(__dirname, path), "utf8");
const schema = buildApiSchema();

test("schema.graphql is what the code emits: run `npm run schema` if not", () => {
  assertValidSchema(schema);
  expect(read("../../schema.graphql")).toBe(`${printSchema(schema)}\n`);
});

test("every type, field, argument and value has a description", () => {
  const undescribed = [];
  visit(parse(printSchema(schema)), {
    enter: (node) =>
      void (node.kind.endsWith("Definition") && !node["description"] && undescribed.push(node["name"].value)),
  });
  expect(undescribed).toEqual([]);
});

test.each(["1.0", "1.1", "1.2", "2.0"])("nothing that version %s offered is broken", (version) => {
  // Both are built from text, which leaves the standard directives to graphql-js.
  const [released, present] = [read(`../fixtures/schema-${version}.graphql`), printSchema(schema)];
  expect(findBreakingChanges(buildSchema(released), buildSchema(present))).toEqual([]);
});

test("introspection names only the directive locations of the standard, which Python's gql needs", () => {
  const { directives } = introspectionFromSchema(schema).__schema;
  expect(directives.map(({ name }) => name)).toContain("deprecated");
  expect(directives.flatMap(({ locations }) => locations)).not.toContain("DIRECTIVE_DEFINITION");
});

test("a resolver on a type whose lists go round graphql-js is refused when the schema is built", () => {
  withOwnMetadata(() => {
    const { target } = getMetadataStorage().objectTypes.find(({ name }) => name === "Cell");
    Field(() => String)(target.prototype, "label", { value: () => "A1" });
    expect(() => bypassPlainLists(schema)).toThrow("Cell.label has a resolver");
  });
});
