import { execute, getNamedType, type GraphQLNamedType, isAbstractType, isLeafType, parse } from "graphql";
import { Budget } from "../../src/api/cost/budget";
import { buildApiSchema } from "../../src/api/schema";
import { Scheduler } from "../../src/concurrency/scheduler";
import { examples } from "../../src/puzzles/examples";
import { SharedPayloads } from "../../src/server/socket/shared-payloads";
import { newDraft } from "../../src/sessions/drafts";
import { logged } from "../../src/sessions/events";
import type { SessionChange } from "../../src/sessions/session";
import { requesterAt } from "../concurrency/requester-at";

const change = { record: { owner: "carol" }, version: 1 } as SessionChange;
const reply = (json: string) => ({ json, outcome: "OK" });

test("subscribers share an execution only where their requests are equal", async () => {
  const shared = new SharedPayloads();
  let executions = 0;
  const payloads = ["one", "one", "other"].map((request) =>
    shared.get(change, request, async () => reply(`${++executions}`)),
  );
  expect(await Promise.all(payloads)).toEqual(["1", "1", "2"].map(reply));
});

test("a subscriber makes its own payload when the one it was sharing is given up", async () => {
  const shared = new SharedPayloads();
  const built = ["no room" as const, reply("made")];
  expect(await Promise.all(built.map((payload) => shared.get(change, "query", async () => payload)))).toEqual(built);
});

const schema = buildApiSchema();
const ARGUMENTS = { sessionId: '""', moves: "[]", version: "1" };

/** Selects every field of a type, and of the types below it as far as the first one that comes again. */
function everyField(type: GraphQLNamedType, above: GraphQLNamedType[] = []) {
  if (isLeafType(type)) return "";
  if (above.includes(type)) return "{ __typename }";
  const selections = (isAbstractType(type) ? schema.getPossibleTypes(type) : [type as never]).map((object) => {
    const fields = Object.values(object.getFields()).map(({ name, args, type: below }) => {
      const given = args.filter((arg) => arg.name in ARGUMENTS).map((arg) => `${arg.name}: ${ARGUMENTS[arg.name]}`);
      const call = given.length > 0 ? `${name}(${given})` : name;
      return `${object.name}_${name}: ${call} ${everyField(getNamedType(below), [...above, type])}`;
    });
    return `... on ${object.name} { ${fields.join(" ")} }`;
  });
  return `{ ${selections.join(" ")} }`;
}

test.each([...examples])(
  "no field under a subscription to %s asks more of the caller than whether they may change that session",
  async (_, puzzle) => {
    const { timeline } = newDraft(puzzle, null, puzzle.start().script(0).slice(0, 1));
    timeline.extend(
      2,
      (["undone", "redone"] as const).map((type) => logged({ type, payload: 1 }, 0)),
    );
    const record = { id: "id", owner: "carol", kind: puzzle.kind, title: null, version: 4, createdAt: 0, updatedAt: 0 };
    const asked = new Set();
    const mayChange = ({ owner }) => asked.add(`mayChange ${owner}`).size > 0;
    const contextValue = {
      caller: new Proxy({}, { get: (_, name) => (name === "mayChange" ? mayChange : void asked.add(name)) }),
      requester: requesterAt("here"),
      services: {
        scheduler: new Scheduler(),
        workers: { plan: async () => ({ moves: [], requests: [], pops: 0, optimal: false }) },
      },
      budget: new Budget(-Infinity, { take() {} } as never),
      omitted: [],
      plainLists: [],
    };
    const fields = ["sessionChanged", "sessionUpdated"].map(
      (name) =>
        `${name}(sessionId: "") ${everyField(getNamedType(schema.getSubscriptionType().getFields()[name].type))}`,
    );
    const document = parse(`subscription { ${fields.join(" ")} }`);
    const { errors } = await execute({ schema, document, contextValue, rootValue: { record, timeline, version: 2 } });
    expect([errors, [...asked]]).toEqual([undefined, ["mayChange carol"]]);
  },
);
