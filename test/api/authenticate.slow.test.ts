import { spawn } from "node:child_process";
import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunningServer } from "../../src";
import { Api, watch } from "../support/api";
import { dump, newDatabase, newFolder, sql } from "../support/database";
import { codeBlocks, ROOT } from "../support/docs";
import { captureLog, startServer } from "../support/embedded";
import { eventually, range, times } from "../support/helpers";
import { runCli } from "../support/server";
import { type Json, overSocket, transports } from "../support/transports";

/** What the app does for each of its tokens. */
const answers = new Map<string, () => Json>();
const authenticate = jest.fn((token: string) => (answers.get(token) ?? (() => null))());
const timesAsked = (token: string) => authenticate.mock.calls.filter(([asked]) => asked === token).length;

function signIn(user: Json = { id: randomUUID() }, token = `app.${randomUUID()}`) {
  answers.set(token, typeof user === "function" ? user : () => user);
  return token;
}

let database: string;
let servers: RunningServer[];
const log = captureLog();

const start = (options = {}) => startServer({ port: 0, database, authenticate, ...options });
const viewerOf = (token: string, server = servers[0]) => Api.of(server, token).call("viewer", {}, "id name");
const outcomeOf = async (api: Api) => (await api.attempt("viewer")).errors?.[0].extensions.code ?? "ok";
const player = (...args: string[]) => runCli(["player", ...args, "--database", database]);

beforeAll(async () => {
  database = await newDatabase();
  servers = [await start({ guests: false, logLevel: "debug" }), await start({ signUp: true })];
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.close()));
});

describe.each(transports)("over %s", (_name, transport) => {
  const apiFor = (token: string, server = servers[0]) => new Api(transport(server.url, token));

  test("an id is one player under every token and on both servers, even with sign-up closed", async () => {
    const user = { id: randomUUID(), name: " 김보라 " };
    const [here, there] = [
      apiFor(signIn(user)),
      apiFor(
        signIn(async () => user),
        servers[1],
      ),
    ];
    const sessionId = await here.create();
    await there.call("pickMove", { sessionId, column: 1 });

    const viewer = await here.call("viewer", {}, "id name createdAt");
    expect(viewer).toMatchObject({ id: expect.not.stringContaining(user.id), name: "김보라" });
    expect(await there.call("viewer", {}, "id name createdAt")).toEqual(viewer);
    expect(await there.call("sessions", {}, "nodes { id }")).toEqual({ nodes: [{ id: sessionId }] });
    expect(await apiFor(signIn()).refused("undo", { sessionId })).toMatchObject({ code: "FORBIDDEN" });
  });

  test("first uses of one id at once make one player", async () => {
    for (const id of times(10, () => randomUUID())) {
      const together = new Array<() => void>();
      const whenAllHaveAsked = () =>
        new Promise((resolve) => together.push(() => resolve({ id })) === 4 && together.forEach((go) => go()));
      const before = (await sql(database, "SELECT id FROM players")).length;
      const viewers = await Promise.all(
        times(4, (index) => apiFor(signIn(whenAllHaveAsked), servers[index % 2]).call("viewer", {}, "id")),
      );
      expect(viewers).toEqual(times(4, () => viewers[0]));
      expect(await sql(database, "SELECT id FROM players")).toHaveLength(before + 1);
    }
  });

  test("a token that the app does not know is refused, and is asked about again", async () => {
    const api = apiFor(signIn(null, `late over ${_name}`));
    expect([await outcomeOf(api), await outcomeOf(apiFor(signIn(() => undefined)))]).toEqual(
      times(2, () => "UNAUTHENTICATED"),
    );
    signIn({ id: randomUUID() }, `late over ${_name}`);
    expect(await outcomeOf(api)).toBe("ok");
  });

  test("an app's token cannot be replaced, and the server's own tokens never reach the app", async () => {
    expect(await apiFor(signIn()).refused("replaceToken")).toMatchObject({ code: "FORBIDDEN" });
    const own = await Api.of(servers[1]).newToken();
    const { token: next } = await apiFor(own).call("replaceToken", {}, "token");
    expect(await apiFor(next).call("viewer", {}, "name")).toEqual({ name: null });
    expect([timesAsked(own), timesAsked(next)]).toEqual([0, 0]);
  });

  test.each([
    ["throws", (token) => JSON.parse(token), /threw an error/],
    ["rejects", (token) => Promise.reject(Object.assign(new Error(token), { token })), /threw an error/],
    ["throws the token itself", (token) => Promise.reject(token), /threw an error/],
    ["gives no id", (token) => ({ name: token }), /must give null or/],
    ["gives an id that cannot be stored", () => ({ id: "a\0" }), /must give null or/],
    ["gives true", () => true, /must give null or/],
    ["never answers", () => new Promise(() => {}), /no answer within 3 seconds/],
  ])("when the app %s, the call is unavailable and the token is not logged", async (_fault, answer, cause) => {
    const token = `z${randomBytes(4).toString("hex")}`;
    const api = apiFor(signIn(() => answer(token), token));
    log.text = "";
    const refusal = await api.refused("viewer");
    expect([refusal.code, log.text]).toEqual(["UNAVAILABLE", expect.stringMatching(cause)]);

    signIn({ id: randomUUID() }, token);
    await api.create();
    expect(JSON.stringify([refusal, await dump(database)]) + log.text).not.toContain(token);
  });
});

test("a token that the app drops fails on both servers and on open sockets", async () => {
  const token = signIn();
  const sessionId = await Api.of(servers[0], token).create();
  const apis = servers.flatMap(({ url }) => transports.map(([, transport]) => new Api(transport(url, token))));
  const watchers = servers.map(({ url }) => watch(url, sessionId, { token }));
  await eventually(() => expect(watchers.map(({ changes }) => changes.length)).toEqual([1, 1]));
  expect(await Promise.all(apis.map(outcomeOf))).toEqual(times(4, () => "ok"));

  answers.delete(token);
  // A busy machine can only make this wait longer, so it does not make the test fail.
  await sleep(5_000);
  expect(await Promise.all(apis.map(outcomeOf))).toEqual(times(4, () => "UNAUTHENTICATED"));
  await eventually(() =>
    expect(watchers).toMatchObject(times(2, () => ({ errors: [{ extensions: { code: "UNAUTHENTICATED" } }] }))),
  );
});

test("a socket's moves keep their order while the app is slow, and share its answer", async () => {
  const user = { id: randomUUID() };
  const sessionId = await Api.of(servers[0], signIn(user)).create();
  const token = signIn(() => sleep(100, user));
  const api = new Api(overSocket(servers[0].url, token));
  await Promise.all(range(1, 5).map((column) => api.call("pickMove", { sessionId, column })));
  expect(await api.read(sessionId, "state { playedMoves }")).toEqual({
    state: { playedMoves: range(1, 5).map(String) },
  });
  expect(timesAsked(token)).toBeLessThan(5);
});

test("an app's token may look like the server's own, and an id is the same as a number and as text", async () => {
  const lookalike = signIn({ id: 7 }, randomBytes(32).toString("base64url"));
  expect(await viewerOf(lookalike)).toEqual(await viewerOf(signIn({ id: "7" })));
});

test("the name follows the app's answers, and stays when an answer has none", async () => {
  const id = randomUUID();
  const first = await viewerOf(signIn({ id }));
  expect(first.name).toBeNull();
  expect(await viewerOf(signIn({ id, name: "Ann" }))).toEqual({ id: first.id, name: "Ann" });
  expect(await viewerOf(signIn({ id, name: " " }), servers[1])).toEqual({ id: first.id, name: "Ann" });
});

test.each([
  ["too long", "x".repeat(201), "x".repeat(200)],
  ["too long in emoji", `a${"🦊".repeat(300)}`, `a${"🦊".repeat(199)}`],
  ["cut in the middle of an emoji", "Ann 🦊".slice(0, -1), "Ann"],
  ["broken by NUL", "A\0nn", "Ann"],
])("a name that is %s is shortened, and locks nobody out", async (_, name, kept) => {
  expect((await viewerOf(signIn({ id: randomUUID(), name }))).name).toBe(kept);
});

test("sign-up is closed unless the app opens it", async () => {
  expect(await Api.of(servers[0]).refused("createPlayer")).toMatchObject({ code: "FORBIDDEN" });
});

test("neither an app's id nor a player's id is a way in", async () => {
  const own = await viewerOf(await Api.of(servers[1]).newToken());
  for (const id of [own.id, "guest"]) expect((await viewerOf(signIn({ id }))).id).not.toBe(id);
  expect(await outcomeOf(Api.of(servers[0], "app:guest"))).toBe("UNAUTHENTICATED");
});

test("an app's player cannot be reset, and after a removal their id starts afresh", async () => {
  const token = signIn();
  const { id } = await viewerOf(token);
  await Api.of(servers[0], token).create();
  expect(await player("reset", id)).toMatchObject({ code: 1, stderr: expect.stringContaining("app's own login") });
  expect(await player("remove", id, "--yes")).toMatchObject({ code: 0 });

  await eventually(async () => expect((await viewerOf(token)).id).not.toBe(id));
  expect(await Api.of(servers[0], token).call("sessions", {}, "totalCount")).toEqual({ totalCount: 0 });
});

test("authenticate must be a function", async () => {
  await expect(start({ authenticate: "yes" })).rejects.toThrow("The setting authenticate must be a function.");
});

test("the documented recipe lets in a signed token, and no forged, expired or foreign one", async () => {
  const secret = randomBytes(32).toString("hex");
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const sign = (claims: object, key = secret) => {
    const exp = Math.floor(Date.now() / 1_000) + 600;
    const body = `${encode({ alg: "HS256" })}.${encode({ sub: "ann", name: "Ann", aud: "puzzles", exp, ...claims })}`;
    return `${body}.${createHmac("sha256", key).update(body).digest("base64url")}`;
  };

  // It lies within the package, so that it can import the package by name.
  const program = join(ROOT, `test/generated/login-${process.pid}.mjs`);
  fs.mkdirSync(join(program, ".."), { recursive: true });
  fs.writeFileSync(
    program,
    codeBlocks("docs/embedding.md", "js")
      .find((code) => code.includes("jose"))
      .replace("startServer({", "startServer({ port: 0,"),
  );
  const app = spawn(process.execPath, [program], { cwd: newFolder(), env: { LOGIN_SECRET: secret } });
  try {
    const url = `${await once(app.stdout, "data")}`.trim();
    expect(await Api.of({ url }, sign({})).call("viewer", {}, "name")).toEqual({ name: "Ann" });
    const wrong = [sign({}, "guess"), sign({ exp: 1 }), sign({ aud: "mail" }), sign({ sub: undefined }), "Ann"];
    for (const token of wrong) expect(await outcomeOf(Api.of({ url }, token))).toBe("UNAUTHENTICATED");
    expect(await Api.of({ url }).refused("createSession", { puzzle: { example: "claw-1" } })).toMatchObject({
      code: "UNAUTHENTICATED",
    });
  } finally {
    app.kill();
    fs.rmSync(program);
  }
});
