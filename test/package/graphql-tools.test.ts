import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Api } from "../support/api";
import { codeBlocks } from "../support/docs";
import { testEssentials } from "./essentials";
import { installedProject, PACKED_FILE } from "./install";

const TOOLS = ["graphql@16.16", "type-graphql@2.0.0-rc.4", "@graphql-codegen/cli@6", "relay-compiler@21"];
const project = installedProject([PACKED_FILE], TOOLS);
const { folder, run, write, serve } = project;
const read = (name: string) => readFileSync(join(folder, name), "utf8");
const [liveList, relayFragment] = codeBlocks("docs/clients.md", "graphql");

describe("installed before graphql 16.16", () => testEssentials(project));

test("GraphQL Code Generator types an operation by the documented configuration", async () => {
  write("codegen.yml", codeBlocks("docs/clients.md", "yaml")[0]);
  write("src/list.ts", `graphql(\`${liveList.replace("subscription", "subscription List")}\`);`);
  await run("node_modules/.bin/graphql-codegen", []);
  expect(read("src/gql/graphql.ts")).toMatch(/type ListSubscription = .*sessionsUpdated.*totalCount: number/);
});

test("Relay's compiler takes the documented fragment, and its query pages a session's events", async () => {
  write("relay/relay.config.json", codeBlocks("docs/clients.md", "json")[0]);
  write("relay/src/History.ts", `graphql\`${relayFragment}\`;`);
  await run("ln", ["-s", "../node_modules", "relay/node_modules"]);
  await run("sh", ["-c", "cd relay && node_modules/.bin/relay-compiler"]);
  const query = JSON.parse(/"text": (".*")/.exec(read("relay/src/__generated__/HistoryQuery.graphql.ts"))[1]);

  const api = Api.of(await serve("node_modules/.bin/puzzle-sessions", []));
  const id = await api.create();
  await api.call("play", { sessionId: id, moves: ["1", "2"] });
  const page = async (after?: string) => (await api.send(query, { id, first: 2, after })).data.node.events;
  const first = await page();
  const second = await page(first.pageInfo.endCursor);
  expect([first, second].map(({ edges }) => edges.map(({ node }) => node.version))).toEqual([[1, 2], [3]]);
  expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
});

test.each(["before", "after"])("an app's own copy of TypeGraphQL, used %s ours, stays apart", async (order) => {
  const theirs = `require("reflect-metadata");
    const { Authorized, buildSchemaSync, Query, Resolver } = require("type-graphql");
    class Clock { now() { return new Date(0); } }
    for (const decorate of [Query(() => Date), Authorized()]) decorate(Clock.prototype, "now", {});
    Resolver()(Clock);
    const schema = buildSchemaSync({ resolvers: [Clock], authChecker: () => true });
    console.log(require("graphql").printSchema(schema).match(/^type \\w+|^  \\w+/gm).join());`;
  const ours = `const server = await require("puzzle-sessions").startServer({ port: 0, database: ":memory:" });`;
  const steps = order === "before" ? theirs + ours : ours + theirs;
  write("both.cjs", `(async () => { ${steps} console.log("listening at", server.url); })();`);

  const app = await serve("node", ["both.cjs"]);
  expect(app.output()).toContain("type Query,  now\n");
  const api = Api.of(app);
  expect(await api.read(await api.create(), "createdAt")).toEqual({ createdAt: expect.stringMatching(/^\d{4}-/) });
  expect(await api.refused("now", {}, "")).toMatchObject({ code: "GRAPHQL_VALIDATION_FAILED" });
});
