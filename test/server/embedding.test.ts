import { once } from "node:events";
import { get, request, type RequestListener } from "node:http";
import express from "express";
import express4 from "express4";
import fastify from "fastify";
import WebSocket, { WebSocketServer } from "ws";
import type { Api as Embedded } from "../../src";
import { Api, watch } from "../support/api";
import { type App, captureLog, createApi, embed, httpWith, socketWith, startServer, userOf } from "../support/embedded";
import { codeBlocks } from "../support/docs";
import { eventually, times } from "../support/helpers";
import { post, rawSocket } from "../support/transports";

const log = captureLog();
const ann = { cookie: "user=ann" };
const theApp = (request, response) => response.end(`The app has ${request.originalUrl ?? request.url}`);
const inExpress =
  (framework: typeof express, ...before: express.Handler[]) =>
  ({ handle }: Embedded) =>
    framework().use(...before, handle, theApp);

async function inFastify({ handle }: Embedded) {
  const app = fastify()
    .addHook("onRequest", (request, reply, done) => handle(request.raw, reply.raw, done))
    .all("*", ({ url }) => `The app has ${url}`);
  await app.ready();
  return app.routing;
}

const inPlainHttp =
  ({ handle }: Embedded): RequestListener =>
  (request, response) =>
    handle(request, response, () => theApp(request, response));

describe.each<[string, Parameters<typeof embed>[1]]>([
  ["Express 5", inExpress(express)],
  ["Express 5 after express.json()", inExpress(express, express.json())],
  ["Express 5 after express.raw()", inExpress(express, express.raw({ type: "*/*" }))],
  ["Express 4", inExpress(express4)],
  ["Express 4 after express.json()", inExpress(express4, express4.json())],
  ["Express 4 after express.urlencoded()", inExpress(express4, express4.urlencoded({ extended: false }))],
  ["Express 4, mounted at its path", ({ handle }) => express4().use("/puzzles", handle).use(theApp)],
  ["Express 4, mounted at a wildcard", ({ handle }) => express4().use("*", handle).use(theApp)],
  ["Express 5, mounted at a wildcard", ({ handle }) => express().use("/{*all}", handle).use(theApp)],
  ["Fastify", inFastify],
  ["node:http", inPlainHttp],
])("in %s", (_, makeApp) => {
  let app: App;
  beforeAll(async () => (app = await embed({}, makeApp)));

  test("a user plays over both transports, and is watched", async () => {
    const sessionId = await httpWith(app, ann).create({ example: "claw-1" }, { title: "인형 🧸" });
    const seen = watch(app.url, sessionId, { afterVersion: 1 });
    await httpWith(app, ann).call("pickMove", { sessionId, column: 1 });
    await socketWith(app, ann).call("pickMove", { sessionId, column: 2 });
    await eventually(() => expect(seen.changes).toEqual([{ event: { version: 2 } }, { event: { version: 3 } }]));

    const query = `{ session(id: "${sessionId}") { title } }`;
    const read = await fetch(`${app.url}?${new URLSearchParams({ query })}`);
    expect(await read.json()).toEqual({ data: { session: { title: "인형 🧸" } } });
  });

  test("a form, an empty body and a list are refused as on a server of its own", async () => {
    const form = post(app.url, "query={__typename}", { "content-type": "application/x-www-form-urlencoded" });
    for (const response of [await form, await post(app.url, ""), await post(app.url, "[]")]) {
      expect([response.status, (await response.json()).errors[0].extensions.code]).toEqual([400, "BAD_REQUEST"]);
    }
  });

  test("the page, GraphiQL, their files and the health check are under the path", async () => {
    for (const [asked, shown] of [
      ["/puzzles?lang=ko", "/puzzles/?lang=ko"],
      ["/puzzles/", "/puzzles/"],
      ["/puzzles/graphiql/", "/puzzles/graphiql"],
    ]) {
      const page = await fetch(app.origin + asked);
      expect(page.url).toBe(app.origin + shown);
      const script = await fetch(new URL(/src="([^"]+)"/.exec(await page.text())[1], page.url));
      expect(script.headers.get("content-type")).toMatch(/^text\/javascript/);
      await script.arrayBuffer();
    }
    expect(await (await fetch(`${app.origin}/puzzles/health`)).json()).toEqual({ status: "ok" });
  });

  test("every other address is the app's, whatever its origin", async () => {
    for (const path of ["/", "/graphql", "/puzzles-2/graphql", "/puzzles/scores?a=1", "/puzzles/assets/logo.png"]) {
      const response = await fetch(app.origin + path, { headers: { origin: "https://other.example" } });
      expect(await response.text()).toBe(`The app has ${path}`);
      expect([...response.headers.keys()].join()).not.toMatch(/access-control|security|vary/);
    }
  });
});

test("at the root it leaves the app its own pages, files and posts", async () => {
  const { origin } = await embed({ path: "/" }, inExpress(express));
  for (const [method, path] of [
    ["GET", "/login"],
    ["GET", "/session/new"],
    ["GET", "/assets/app.js"],
    ["POST", "/"],
  ]) {
    const response = await fetch(origin + path, { method, headers: { accept: "text/html" } });
    expect(await response.text()).toBe(`The app has ${path}`);
  }
});

test("a mount that its path does not name is an error that says so", async () => {
  const showError = (error, _request, response, next) => (error ? response.end(error.message) : next());
  const { origin } = await embed({ path: "/" }, ({ handle }) => express().use("/puzzles", handle).use(showError));
  expect(await (await fetch(`${origin}/puzzles/`)).text()).toMatch(/mounted at "\/puzzles".*whole path/);
});

test("a handshake that the app does not pass to upgrade is told so, and the log is told once", async () => {
  const app = await embed();
  app.http.removeAllListeners("upgrade");
  await Promise.all(times(2, () => expect(rawSocket(app.url)).rejects.toThrow("400")));
  expect(log.text.match(/must call upgrade\(\)/g)).toHaveLength(1);
});

test("a client that offers HTTP/2, as Java's does, is told what to set", async () => {
  const { url } = await embed();
  const headers = { connection: "Upgrade", upgrade: "h2c", "content-type": "application/json" };
  const [response] = await once(request(url, { method: "POST", headers }).end('{"query":"{__typename}"}'), "response");
  const [{ message }] = JSON.parse((await response.toArray()).join("")).errors;
  expect([response.statusCode, message]).toEqual([400, expect.stringContaining("HTTP/1.1")]);
});

test("an app that answers first, as on a timeout, keeps its answer and its process", async () => {
  const app = await embed({}, ({ handle }) => (request, response) => {
    handle(request, response);
    response.write("Too ");
    setTimeout(() => response.end("slow"), 100);
  });
  log.text = "";
  for (const path of ["/health", "/graphql?query={__typename}", "/graphql?query={"]) {
    expect(await (await fetch(`${app.origin}/puzzles${path}`)).text()).toBe("Too slow");
  }
  expect(log.text).toBe("");
});

test("an app's own tests can call it through Fastify's inject, which has no real socket", async () => {
  const { puzzles } = await embed();
  const app = fastify().addHook("onRequest", (request, reply, done) => puzzles.handle(request.raw, reply.raw, done));
  const payload = { query: "{ viewer { name } }" };
  const reply = await app.inject({ method: "POST", url: "/puzzles/graphql", headers: ann, payload });
  expect(reply.json()).toEqual({ data: { viewer: { name: "ANN" } } });
  await app.close();
});

describe("with no next", () => {
  let app: App;
  beforeAll(async () => (app = await embed({ path: "/learn/puzzles/" })));

  test("the missing slash is added relative to the address, which a proxy may have changed", async () => {
    const { headers } = await fetch(`${app.origin}/learn/puzzles`, { redirect: "manual" });
    expect(new URL(headers.get("location"), "https://school.example/a/puzzles").href).toBe(
      "https://school.example/a/puzzles/",
    );
  });

  test.each(["/other", "/learn/puzzles/other", "/other/../learn/puzzles/graphql", "//host/learn/puzzles/graphql"])(
    "%s is not found",
    async (path) => {
      const [response] = await once(get(app.origin, { path }), "response");
      const [{ message }] = JSON.parse((await response.toArray()).join("")).errors;
      expect([response.statusCode, message]).toEqual([404, expect.stringContaining("is at /learn/puzzles/graphql.")]);
    },
  );
});

test("a body that the app read and kept to itself is an error that the log explains", async () => {
  const app = await embed({}, ({ handle }) => async (request, response) => {
    await request.toArray();
    handle(request, response);
  });
  expect(await Api.of(app).refused("viewer")).toMatchObject({ code: "INTERNAL_SERVER_ERROR" });
  expect(log.text).toContain("request.body");
});

test("the manual's lines for Fastify take sockets, and close with the app", async () => {
  const [app, puzzles] = [fastify(), await createApi({ path: "/puzzles", database: ":memory:" })];
  const lines = codeBlocks("docs/embedding.md", "js").find((code) => code.includes("addHook"));
  new Function("app", "puzzles", lines)(app, puzzles);
  const url = `${await app.listen({ host: "127.0.0.1", port: 0 })}/puzzles/graphql`;
  expect(await Api.of({ url }).call("viewer")).toBeNull();
  const { socket } = await rawSocket(url);
  const [[code]] = await Promise.all([once(socket, "close"), app.close()]);
  expect(code).toBe(1001);
});

test("close ends its own sockets, and the app's sockets and routes go on", async () => {
  const app = await embed({}, inExpress(express));
  const echoes = new WebSocketServer({ noServer: true });
  app.http.on("app's upgrade", (request, socket, head) =>
    echoes.handleUpgrade(request, socket, head, (opened) => opened.on("message", (data) => opened.send(data))),
  );
  const chat = new WebSocket(`${app.origin.replace("http", "ws")}/puzzles/chat`, { origin: "https://other.example" });
  await once(chat, "open");
  const { socket } = await rawSocket(app.url);

  const [[code]] = await Promise.all([once(socket, "close"), app.puzzles.close()]);
  expect(code).toBe(1001);
  chat.send("still here");
  expect(`${(await once(chat, "message"))[0]}`).toBe("still here");
  chat.close();
  expect(await (await fetch(`${app.origin}/about`)).text()).toBe("The app has /about");

  expect(await httpWith(app, ann).refused("viewer")).toMatchObject({ code: "UNAVAILABLE" });
  await expect(rawSocket(app.url)).rejects.toThrow("503");
  await expect(app.puzzles.removeUser("ann")).rejects.toThrow("stopping");
});

test("two APIs in one app share no sessions, players, limits or end", async () => {
  const second = await createApi({ path: "/second", database: ":memory:", authenticateRequest: userOf, rateLimit: 2 });
  const first = await embed({}, ({ handle }) => express().use(handle, second.handle));
  const [here, there] = [httpWith(first, ann), httpWith({ url: `${first.origin}/second/graphql` }, ann)];
  try {
    const sessionId = await here.create();
    expect(await there.read(sessionId, "id")).toBeNull();
    expect(await there.call("viewer", {}, "id")).not.toEqual(await here.call("viewer", {}, "id"));
    expect(await there.refused("viewer")).toMatchObject({ code: "RATE_LIMITED" });
    await second.close();
    await Promise.all(times(3, () => here.call("pickMove", { sessionId, column: 1 })));
  } finally {
    await second.close();
  }
});

test("it has a public server's defaults, though its app listens on loopback", async () => {
  const app = await embed();
  expect(await Api.of(app).refused("sessions")).toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await Api.of(app).refused("createPlayer")).toMatchObject({ code: "FORBIDDEN" });
  expect(await httpWith(app, { origin: "http://localhost:5173" }).refused("viewer")).toMatchObject({
    code: "FORBIDDEN",
  });
});

test.each([
  [{ port: 3000 }, /"port"/],
  [{ path: "puzzles" }, /path must be a path such as/],
  [{ path: "/puzzles/:id" }, /path must be/],
  [{ path: "/a/../b" }, /path must be/],
  [{ onChange: "yes" }, /onChange must be a function/],
])("createApi refuses %j", (options, message) =>
  expect(createApi({ database: ":memory:", ...options } as object)).rejects.toThrow(message),
);

test("removeUser deletes that user's player and sessions, and their watchers are told", async () => {
  const server = await startServer({ port: 0, database: ":memory:", authenticateRequest: userOf });
  try {
    const [seven, other] = [socketWith(server, { cookie: "user=7" }), httpWith(server, ann)];
    const [removed, kept] = [await seven.create(), await other.create()];
    const before = await seven.call("viewer", {}, "id");
    const seen = watch(server.url, removed);
    await eventually(() => expect(seen.changes).toHaveLength(1));

    expect([await server.removeUser(7), await server.removeUser("7")]).toEqual([true, false]);
    expect([await other.read(removed, "id"), await other.read(kept, "id")]).toEqual([null, { id: kept }]);
    await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
    await expect(server.removeUser(undefined)).rejects.toThrow("removeUser takes an id");

    // The app still lets them in, so even their open socket starts afresh.
    const id = await seven.create();
    expect(await seven.call("viewer", {}, "id")).not.toEqual(before);
    expect(await seven.call("sessions", {}, "nodes { id }")).toEqual({ nodes: [{ id }] });
  } finally {
    await server.close();
  }
});
