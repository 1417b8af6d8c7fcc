import "reflect-metadata";
import { buildSchema } from "graphql";
import { Refusal } from "../../src/refusal";
import { RequestChecker } from "../../src/server/graphql/check-request";
import { Operation } from "../../src/server/graphql/operation";
import { Memory } from "../../src/server/graphql/reservation";
import { Subscriptions } from "../../src/server/socket/subscriptions";

test("a page that the database could not give is not sent, but made again", async () => {
  let outages = 2;
  const page = {
    list() {
      if (outages-- > 0) throw new Refusal("UNAVAILABLE", "The database is unavailable.");
      return "whole";
    },
  };
  const pages = [page];
  const source = {
    [Symbol.asyncIterator]: () => source,
    next: async () => ({ done: pages.length === 0, value: pages.pop() }),
    repeat: () => pages.push(page),
  };
  const schema = buildSchema("type Query { ok: Boolean } type Subscription { list: String! }");
  schema.getSubscriptionType().getFields().list.subscribe = () => source;
  const checker = new RequestChecker(schema);
  const endpoint = { schema, memory: new Memory(), admission: { checker } } as never;

  const sent = [];
  const flow = { sendFor: (_id, _type, json) => sent.push(JSON.parse(json)), caughtUp() {} };
  const subscriber = { id: "1", operation: new Operation(endpoint, "websocket", "here"), flow } as never;
  await new Subscriptions(endpoint).run(subscriber, checker.check({ query: "subscription { list }", variables: {} }));
  expect(sent).toEqual([{ data: { list: "whole" } }]);
});
