import { auditServer } from "graphql-http";
import { sharedServer } from "../support/shared-server";
import { post } from "../support/transports";

const { server } = sharedServer();
const query = "{ __typename }";

test("the GraphQL-over-HTTP audit reports no error", async () => {
  const results = await auditServer({ url: server.url });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status === "error").map(({ name }) => name)).toEqual([]);
});

test.each([
  ["{ not json", {}],
  ["[]", {}],
  ['{"query": 1}', {}],
  ['{"query": "{ __typename }", "variables": []}', {}],
  ["query={__typename}", { "content-type": "application/x-www-form-urlencoded" }],
  ["{}", { "content-encoding": "gzip" }],
])("the body %s is answered with a GraphQL error", async (body, headers) => {
  const response = await post(server.url, body, headers);
  expect([response.status, await response.json()]).toEqual([
    400,
    { errors: [{ message: expect.any(String), extensions: { code: "BAD_REQUEST" } }] },
  ]);
});

test("a query runs although a hash for persisting it comes along", async () => {
  const response = await post(server.url, { query, extensions: { persistedQuery: { version: 1, sha256Hash: "a" } } });
  expect(await response.json()).toEqual({ data: { __typename: "Query" } });
});

test("a GET runs a query, and never a mutation", async () => {
  const get = (search: Record<string, string>) =>
    fetch(`${server.url}?${new URLSearchParams(search)}`, { headers: { "apollo-require-preflight": "1" } });
  const solved = await get({
    query: "query ($id: ID!) { solve(puzzle: { example: $id }) { answer } }",
    variables: '{"id": "walk-1"}',
  });
  expect(await solved.json()).toEqual({ data: { solve: { answer: 17 } } });
  expect((await get({ query: "mutation { createPlayer { token } }" })).status).toBe(405);
});
