import { ApolloClient, gql, HttpLink } from "@apollo/client";
import type { Client } from "graphql-ws";
import WebSocket from "ws";
import { Api, STATE } from "../support/api";
import { codeBlocks, recipe } from "../support/docs";
import { eventually, range, times } from "../support/helpers";
import { resumingWatch } from "../support/resuming-watch";
import { launch } from "../support/server";
import { sharedServer } from "../support/shared-server";
import type { Json } from "../support/transports";

const { server, api } = sharedServer();

// Each test has the one cache that the recipe exports.
afterEach(() => recipe(1).cache.reset());

Object.assign(globalThis, { WebSocket });
const sockets: Client[] = [];
afterEach(() => Promise.allSettled(sockets.splice(0).map((socket) => socket.dispose())));

/** An Apollo Client made of all the recipes. */
function apollo(url: string, token?: string, webSocketImpl = WebSocket) {
  const socket = recipe(0).connect(url.replace("http", "ws"), token, { webSocketImpl });
  sockets.push(socket);
  const link = recipe(3).moveLink.concat(recipe(2).socketLink(socket));
  return new ApolloClient({ cache: recipe(1).cache, link, queryDeduplication: false });
}

/** Gains what `pick` takes from each result, or its error's code. */
function collect(results: Json, pick: (data: Json) => unknown) {
  const seen: Json[] = [];
  results.subscribe(({ data, error }) => seen.push(error ? error.errors[0].extensions.code : pick(data)));
  return seen;
}

/** A kind of socket that drops its connection in place of the first reply to `field`, once `meanwhile` is done. */
function losingFirstReply(field: string, meanwhile: () => unknown) {
  const lossy = {
    lost: false,
    WebSocket: class extends WebSocket {
      emit(event: string, ...args: Json[]) {
        if (lossy.lost || event !== "message" || !`${args[0]}`.includes(`"${field}"`))
          return super.emit(event, ...args);
        lossy.lost = true;
        this.removeAllListeners("message");
        void Promise.resolve(meanwhile()).then(() => this.terminate());
        return true;
      }
    } as typeof WebSocket,
  };
  return lossy;
}

describe("the link recipe", () => {
  test("gives each watcher every event once across a restart, and ends with the session", async () => {
    const first = await launch();
    const caller = Api.of(first);
    const sessionId = await caller.create();
    const client = apollo(first.url);
    const query = gql(`subscription ($sessionId: ID!, $afterVersion: Int) {
      sessionChanged(sessionId: $sessionId, afterVersion: $afterVersion) { event { version } } }`);
    const variables = { sessionId, afterVersion: 0 };
    const watch = () => collect(client.subscribe({ query, variables }), (data) => data.sessionChanged.event.version);

    const early = watch();
    await caller.call("play", { sessionId, moves: ["1", "2"] });
    await eventually(() => expect(early).toEqual([1, 2, 3]));
    const late = watch();
    await eventually(() => expect(late).toEqual([1, 2, 3]));

    await first.restart();
    await caller.call("play", { sessionId, moves: ["3", "4"] });
    await eventually(() => expect([early, late]).toEqual(times(2, () => range(1, 5))));
    await caller.call("deleteSession", { sessionId });
    await eventually(() => expect([early, late]).toEqual(times(2, () => [...range(1, 5), "NOT_FOUND"])));
  });

  test.each(["SIGKILL", "SIGTERM"] as const)("keeps sessionUpdated going after %s and a restart", async (signal) => {
    const first = await launch();
    const sessionId = await Api.of(first).create();
    const query = gql(`subscription { sessionUpdated(sessionId: "${sessionId}") { id version } }`);
    const versions = collect(apollo(first.url).subscribe({ query }), (data) => data.sessionUpdated.version);
    await eventually(() => expect(versions).toEqual([1]));
    await Api.of(await first.restart(signal)).call("play", { sessionId, moves: ["1"] });
    await eventually(() => expect(versions.at(-1)).toBe(2));
  });

  test("stores once a mutation with no key whose reply was lost", async () => {
    const id = await api.create();
    const lossy = losingFirstReply("pickMove", () => {});
    await apollo(server.url, undefined, lossy.WebSocket).mutate({
      mutation: gql(`mutation { pickMove(sessionId: "${id}", column: 1) { event { version } } }`),
    });
    expect(lossy.lost).toBe(true);
    expect(await api.read(id, "state { playedMoves }")).toEqual({ state: { playedMoves: ["1"] } });
  });

  test("keeps the documented live list right after a create and a delete", async () => {
    const token = await api.newToken();
    const player = Api.of(server, token);
    const query = gql(codeBlocks("docs/clients.md", "graphql")[0]);
    const lists = collect(apollo(server.url, token).subscribe({ query }), (data) => data.sessionsUpdated.nodes);
    const expectList = (...ids: string[]) => eventually(() => expect(lists.at(-1).map(({ id }) => id)).toEqual(ids));

    await expectList();
    const [claw, walk] = [await player.create(), await player.create({ example: "walk-1" })];
    await expectList(walk, claw);
    await player.call("deleteSession", { sessionId: claw });
    await expectList(walk);
  });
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
      query: gql(`{ session(id: "${id}") { id state { playedMoves ${fields} } } }`),
    }));
    const cached = () => views.map((view) => client.readQuery<Json>(view).session.state);

    for (const view of views) await client.query(view);
    expect(cached()).toMatchObject([{ moveCount: 0 }, { basket: [] }]);
    await client.mutate({
      mutation: gql(
        `mutation { pickMove(sessionId: "${id}", column: 1) { session { id state { playedMoves ${STATE} } } } }`,
      ),
    });
    expect(cached()).toMatchObject([{ moveCount: 1 }, { basket: [4] }]);
  });

  test.each(["playedMoves", ""])("never serves the after of an older state, with %j selected", async (selected) => {
    const client = new ApolloClient({ cache: recipe(1).cache, link: new HttpLink({ uri: server.url }) });
    const id = await api.create();
    const query = gql(
      `{ session(id: "${id}") { id state { ${selected} after(moves: ["1", "1", "1", "1"]) { moveCount } } } }`,
    );
    const lookAhead = async () => (await client.query<Json>({ query })).data.session.state.after.moveCount;

    expect(await lookAhead()).toBe(4);
    await client.mutate({
      mutation: gql(
        `mutation { pickMove(sessionId: "${id}", column: 1) { session { id state { ${selected} score } } } }`,
      ),
    });
    expect(await lookAhead()).toBe(5);
  });

  test.each([
    ["query", 'query { session(id: "ID") { ...Game } }'],
    ["query", "query { sessions(first: 1) { nodes { ...Game } } }"],
    ["mutation", 'mutation { play(sessionId: "ID", moves: ["2"]) { session { ...Game } } }'],
  ])("is not rolled back by the late reply to a %s: %s", async (type, text) => {
    const { GAME, play } = recipe(3);
    const id = await api.create();
    const client = apollo(server.url);
    const query = gql`subscription { sessionUpdated(sessionId: "${id}") { ...Game } } ${GAME}`;
    const versions = collect(client.subscribe({ query }), (data) => data.sessionUpdated.version);
    const cached = () => client.readFragment<Json>({ id: `Session:${id}`, fragment: GAME });

    let newer: Json;
    const link = new HttpLink({
      uri: server.url,
      async fetch(url, request) {
        const response = await fetch(url, request);
        const { event } = await api.call("play", { sessionId: id, moves: ["1"] }, "event { version }");
        await eventually(() => expect(versions).toContain(event.version));
        newer = cached();
        return response;
      },
    });
    const slow = new ApolloClient({ cache: recipe(1).cache, link });
    const document = gql`
      ${text.replace("ID", id)}
      ${GAME}
    `;
    await (type === "query"
      ? slow.query({ query: document, fetchPolicy: "network-only" })
      : slow.mutate({ mutation: document }));
    expect(cached()).toEqual(newer);

    await play(client, id, "5");
    expect(cached().state.playedMoves.slice(-2)).toEqual(["1", "5"]);
    if (type === "query")
      expect(JSON.stringify(slow.readQuery({ query: document }))).toContain(JSON.stringify(cached()));
  });

  test("holds a session whose id was not selected", async () => {
    const query = gql(`{ session(id: "${await api.create()}") { version } }`);
    const client = apollo(server.url);
    await client.query({ query });
    expect(client.readQuery({ query })).toMatchObject({ session: { version: 1 } });
  });

  test("keeps two views of a past state", async () => {
    const client = new ApolloClient({ cache: recipe(1).cache, link: new HttpLink({ uri: server.url }) });
    const id = await api.create();
    const view = (fields: string) => ({
      query: gql(`{ session(id: "${id}") { id state(version: 1) { ${fields} } } }`),
    });
    for (const field of ["score", "finished"]) await client.query(view(field));
    expect(client.readQuery<Json>(view("score finished")).session.state).toMatchObject({ score: 0, finished: false });
  });
});

describe("the recipe for showing a move at once", () => {
  /** A client that watches a session. `shown` gains the view's moves whenever they change. */
  async function open(client: ApolloClient, id: string) {
    const { GAME, play, stateOf } = recipe(3);
    const query = gql`query { session(id: "${id}") { ...Game } } ${GAME}`;
    const view = { shown: [] as string[], state: undefined as Json, play: (move: string) => play(client, id, move) };
    client.watchQuery<Json>({ query }).subscribe(({ data }) => {
      if (!data) return;
      view.state = stateOf(data.session);
      const moves = view.state.playedMoves.join();
      if (moves !== view.shown.at(-1)) view.shown.push(moves);
    });
    await eventually(() => expect(view.shown).toEqual([""]));
    return view;
  }

  test("shows moves while the server is down, and stores each once, even one whose reply was lost", async () => {
    const first = await launch();
    const id = await Api.of(first).create();
    let killed = false;
    const lossy = losingFirstReply("play", () => first.kill().then(() => (killed = true)));
    const view = await open(apollo(first.url, undefined, lossy.WebSocket), id);

    const played = [view.play("1")];
    await eventually(() => expect([killed, view.state.basket]).toEqual([true, [4]]));
    played.push(view.play("5"), view.play(" 3"));
    await eventually(() => expect(view.state.basket).toEqual([4, 3, 1]));

    const second = await first.restart();
    await Promise.all(played);
    const stored = await Api.of(second).read(id, "version state { playedMoves }");
    expect(stored).toEqual({ version: 4, state: { playedMoves: ["1", "5", "3"] } });
    await view.play("5");
    await eventually(() =>
      expect(view.shown.filter((moves) => moves !== "1,5")).toEqual(["", "1", "1,5,3", "1,5,3,5"]),
    );
  });

  test("tries again when the database fails", async () => {
    const failing = await launch({ probed: true });
    const id = await Api.of(failing).create();
    const view = await open(apollo(failing.url), id);
    await failing.ask("failStatement", 1, false);
    await view.play("1");
    expect(failing.output()).toContain("SQLITE_IOERR");
    expect(await Api.of(failing).read(id, "version")).toEqual({ version: 2 });
  });

  test("takes back every waiting move when someone else has moved first", async () => {
    const id = await api.create();
    const view = await open(apollo(server.url), id);
    await api.call("play", { sessionId: id, moves: ["2"] });
    // The second move expects the very version that the other player has made.
    const outcomes = await Promise.allSettled([view.play("1"), view.play("5")]);
    const conflict = { reason: { errors: [{ extensions: { code: "VERSION_CONFLICT" } }] } };
    expect(outcomes).toMatchObject([conflict, conflict]);
    await eventually(() => expect(view.state.playedMoves).toEqual([]));
    expect(await api.read(id, "state { playedMoves }")).toEqual({ state: { playedMoves: ["2"] } });
  });

  test("refuses an illegal move, and gives up on a move that is forbidden", async () => {
    const id = await Api.of(server, await api.newToken()).create({ example: "walk-3" });
    const view = await open(apollo(server.url, await api.newToken()), id);
    await expect(view.play("LEFT")).rejects.toMatchObject({ extensions: { code: "ILLEGAL_MOVE" } });
    await expect(view.play("UP")).rejects.toMatchObject({ errors: [{ extensions: { code: "FORBIDDEN" } }] });
  });
});
