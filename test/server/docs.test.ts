import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { ApolloClient, gql, HttpLink } from "@apollo/client";
import { STATE } from "../support/api";
import { newSqliteFile } from "../support/database";
import { codeBlocks, recipe, ROOT } from "../support/docs";
import { eventually } from "../support/helpers";
import { resumingWatch } from "../support/resuming-watch";
import { sharedServer } from "../support/shared-server";
import type { Json } from "../support/transports";

const { server, api } = sharedServer();

test("the README's commands start the server and play a move", async () => {
  const [setUp, play] = codeBlocks("README.md", "sh");
  const [install, start] = setUp.trim().split("\n");
  expect(install).toBe("npm ci");
  // Only the port and the file differ from what is printed, so that the test leaves a running server alone.
  const env = { ...process.env, PORT: "0", HOST: "", DATABASE_URL: newSqliteFile() };
  const started = spawn("sh", ["-c", start], { cwd: ROOT, env, detached: true });
  try {
    let output = "";
    started.stdout.on("data", (text) => (output += text));
    const port = await eventually(() => /127\.0\.0\.1:(\d+)/.exec(output)[1]);
    const { stdout } = await promisify(execFile)("sh", ["-ec", play.replaceAll("4000", port as string)]);
    expect(JSON.parse(stdout)).toEqual(JSON.parse(codeBlocks("README.md", "json")[0]));
  } finally {
    process.kill(-started.pid);
    await once(started, "close");
  }
});

test("the API guide's operations run, in order", async () => {
  const [create, ...rest] = codeBlocks("docs/api.md", "graphql");
  const { id } = (await api.send(create)).data.createSession.session;
  for (const operation of rest) expect(await api.send(operation, { id })).toEqual({ data: expect.anything() });
});

test("the storage page's document is what the server imports and exports", async () => {
  const [document] = codeBlocks("docs/storage.md", "json");
  expect(await api.call("importSession", { document }, "session { document }")).toEqual({ session: { document } });
});

// The restart and crash tests follow their sessions by the same recipe.
test("the resuming recipe ends when the session is deleted", async () => {
  const sessionId = await api.create();
  const seen = resumingWatch(() => server.url, sessionId);
  await eventually(() => expect(seen.events).toEqual([{ version: 1 }]));
  await api.call("deleteSession", { sessionId });
  await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
});

describe("the cache recipe", () => {
  test("lists every implementation of every interface", async () => {
    const { data } = await api.send("{ __schema { types { name possibleTypes { name } } } }");
    const { possibleTypes } = recipe(1).cache.config;
    for (const { name, possibleTypes: actual } of data.__schema.types) {
      expect(possibleTypes[name]?.toSorted()).toEqual(actual?.map((type) => type.name).sort());
    }
  });

  test("keeps two views of one state, and a mutation updates both", async () => {
    const client = new ApolloClient({ cache: recipe(1).cache, link: new HttpLink({ uri: server.url }) });
    const id = await api.create();
    const views = ["... on PuzzleState { moveCount }", "... on ClawState { basket }"].map((fields) => ({
      query: gql(`{ session(id: "${id}") { id state { ${fields} } } }`),
    }));
    const cached = () => views.map((view) => client.readQuery<Json>(view).session.state);

    for (const view of views) await client.query(view);
    expect(cached()).toMatchObject([{ moveCount: 0 }, { basket: [] }]);
    await client.mutate({
      mutation: gql(`mutation { pickMove(sessionId: "${id}", column: 1) { session { id state { ${STATE} } } } }`),
    });
    expect(cached()).toMatchObject([{ moveCount: 1 }, { basket: [4] }]);
  });
});
