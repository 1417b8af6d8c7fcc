import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import {
  buildSchema,
  getNamedType,
  type GraphQLField,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from "graphql";
import { EVENT, STATE } from "../support/api";
import { sql } from "../support/database";
import { sharedServer } from "../support/shared-server";
import { transports } from "../support/transports";

const schema = buildSchema(readFileSync(join(__dirname, "../../schema.graphql"), "utf8"));
const fields = (["query", "mutation", "subscription"] as const).flatMap((operation) =>
  Object.values(schema.getRootType(operation as never).getFields()).map((field) => ({
    operation,
    field,
    name: field.name,
  })),
);
const SELECTIONS = {
  SessionChange: `{ event { ${EVENT} } session { document } }`,
  Session: `{ title document state { ${STATE} legalMoves playedMoves } }`,
  SessionConnection: "{ totalCount nodes { id } }",
  Puzzle: `{ answer source warnings { message } start { legalMoves after(moves: ["A", "1"]) { score } } }`,
  PastedPuzzle: "{ expected puzzle { answer } }",
};

const { server, api } = sharedServer();
const ids: string[] = [];
const texts = [
  "A",
  "bb",
  "2",
  "up 2",
  "",
  "\0",
  "\ud800",
  "claw-1",
  "__proto__",
  '["AB"], ["A"]',
  "[[1,1,3,3]], 1, 1, 3, 3",
];

beforeAll(async () => {
  for (const example of ["warehouse-1", "claw-1", "walk-1"]) {
    const sessionId = await api.create({ example });
    await api.call("playScript", { sessionId, count: 2 });
    texts.push((await api.read(sessionId, "document")).document);
  }
});

beforeEach(async () => {
  ids.length = 0;
  for (const example of ["warehouse-1", "claw-1", "walk-1"]) ids.push(await api.create({ example }));
});

/** The text with a stretch cut out, and perhaps something put in its place. */
function damaged(text: fc.Arbitrary<string>) {
  const insert = fc.constantFrom(
    "",
    "null",
    "[]",
    "{}",
    "-1",
    "1e99",
    '"',
    "{",
    "}",
    "$x",
    "...",
    "@skip(if: $x)",
    "\0",
  );
  return fc.tuple(text, fc.nat(), fc.nat(6), insert).map(([whole, at, length, middle]) => {
    const start = at % (whole.length + 1);
    return whole.slice(0, start) + middle + whole.slice(start + length);
  });
}

const mostly = <Value>(usual: fc.Arbitrary<Value>, rare: fc.Arbitrary<unknown>, weight = 4) =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });

function valuesOf(type: GraphQLInputType): fc.Arbitrary<unknown> {
  if (!isNonNullType(type)) return fc.oneof(fc.constantFrom(null, undefined), presentValuesOf(type));
  return presentValuesOf(type.ofType);
}

function presentValuesOf(type: GraphQLInputType): fc.Arbitrary<unknown> {
  if (isListType(type)) return fc.array(valuesOf(type.ofType), { maxLength: 4 });
  if (isEnumType(type)) return fc.constantFrom(...type.getValues().map(({ name }) => name));
  if (isInputObjectType(type)) {
    const members = Object.values(type.getFields());
    if (type.isOneOf) return fc.oneof(...members.map(({ name, type }) => fc.record({ [name]: presentValuesOf(type) })));
    return fc.record(Object.fromEntries(members.map(({ name, type }) => [name, valuesOf(type)])));
  }
  const known = fc.constantFrom(...texts);
  const scalars = {
    Int: mostly(fc.integer({ min: -1, max: 5 }), fc.integer()),
    Boolean: fc.boolean(),
    ID: mostly(fc.constantFrom(...ids), known),
    String: fc.oneof(known, damaged(known), fc.string({ unit: "binary" })),
  };
  return scalars[`${type}`];
}

function requestsFor(operation: string, { name, args, type }: GraphQLField<unknown, unknown>) {
  const list = (items: string[]) => (items.length > 0 ? `(${items.join(", ")})` : "");
  const named = getNamedType(type);
  const selection = isLeafType(named) ? "" : (SELECTIONS[named.name] ?? "{ __typename }");
  const query = fc.constant(`${operation} ${list(args.map((arg) => `$${arg.name}: ${arg.type}`))} {
    ${name} ${list(args.map((arg) => `${arg.name}: $${arg.name}`))} ${selection} }`);
  // A subscription from the present version would wait for ever.
  const valueOf = (arg) =>
    arg.name === "afterVersion" ? fc.integer().filter((n) => n !== 1) : mostly(valuesOf(arg.type), fc.jsonValue(), 12);
  return fc.record({
    query: mostly(query, damaged(query)),
    variables: fc.record(Object.fromEntries(args.map((arg) => [arg.name, valueOf(arg)]))),
  });
}

const STORED = `SELECT (SELECT count(*) FROM events) AS events, (SELECT count(*) FROM receipts) AS receipts, (SELECT count(*) FROM players) AS players,
  count(*) AS sessions, sum(version) AS versions, max(updated_at) AS changed FROM sessions`;

/** Declares a test for each root field and transport, which makes this many random calls. */
export function fuzzEveryField(calls: number) {
  describe.each(transports)("over %s", (_, connect) => {
    test.each(fields)(
      "random calls of $name give no internal error, and store nothing when they fail",
      async ({ operation, field }) => {
        const send = connect(server.url);
        let before = await sql(server.database, STORED);
        for (const { query, variables } of fc.sample(requestsFor(operation, field), calls)) {
          const { data, errors = [] } = await send(query as string, variables);
          for (const { message, extensions } of errors) {
            expect(extensions.code).not.toMatch(/INTERNAL|UNAVAILABLE/);
            expect(`${message} ${Object.keys(extensions)}`).not.toMatch(/\n\s+at |stacktrace|node_modules/);
          }
          if (operation !== "mutation") continue;
          const after = await sql(server.database, STORED);
          if (!data?.[field.name]) expect(after).toEqual(before);
          before = after;
        }
        expect(await sql(server.database, STORED)).toEqual(before);
        expect(server.output()).not.toContain('"level":50');
      },
    );
  });
}
