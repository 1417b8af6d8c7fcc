import { Api, watch } from "../support/api";
import { newDatabase } from "../support/database";
import { eventually, range, times } from "../support/helpers";
import { launch } from "../support/server";

describe("servers that start together on one new database", () => {
  let urls: string[];
  let a: Api;
  let b: Api;
  beforeAll(async () => {
    const database = await newDatabase();
    const servers = await Promise.all(times(3, () => launch({ database })));
    urls = servers.map(({ url }) => url);
    [a, b] = servers.map((server) => Api.of(server));
  });

  test("never answer from a cache that the other has outdated", async () => {
    const sessionId = await a.create();
    await b.call("playScript", { sessionId, count: 2 });
    expect((await a.call("undo", { sessionId, expectedVersion: 3 }, "event { version }")).event.version).toBe(4);
    expect(await b.read(sessionId, "version canRedo")).toEqual({ version: 4, canRedo: true });
    await b.call("renameSession", { sessionId, title: "From B" });
    expect((await a.call("redo", { sessionId }, "session { title }")).session.title).toBe("From B");
    await b.call("deleteSession", { sessionId });
    expect(await a.refused("pickMove", { sessionId, column: 99 })).toMatchObject({ code: "NOT_FOUND" });
  });

  test("keep the rules for racing writers, and feed each other's subscribers", async () => {
    const race = (mutation: string, args: object, selection = "event { version }") =>
      Promise.all(times(30, (index) => [a, b][index % 2].attempt(mutation, args, selection)));
    const distinct = (replies) => new Set(replies.map((reply) => JSON.stringify(reply))).size;

    const made = await race(
      "createSession",
      { puzzle: { example: "claw-1" }, idempotencyKey: "one" },
      "session { id }",
    );
    expect(distinct(made)).toBe(1);
    const move = { sessionId: made[0].data.createSession.session.id, column: 1 };
    const seen = watch(urls[2], move.sessionId, { afterVersion: 0 });

    expect((await race("pickMove", { ...move, expectedVersion: 1 })).filter(({ errors }) => !errors)).toHaveLength(1);
    expect(distinct(await race("pickMove", { ...move, idempotencyKey: "one" }))).toBe(1);
    const versions = (await race("pickMove", move)).map(({ data }) => data.pickMove.event.version);
    expect(versions.sort((x, y) => x - y)).toEqual(range(4, 33));

    await eventually(() => expect(seen.changes.map(({ event }) => event.version)).toEqual(range(1, 33)));
    await a.call("deleteSession", { sessionId: move.sessionId });
    await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
  });

  test("do not fail a commit's other writes when one loses a race", async () => {
    const ids = await Promise.all(times(12, () => a.create()));
    const play = async (api: Api, sessionId: string) => {
      for (let moves = 0; moves < 10; moves++) await api.call("pickMove", { sessionId, column: 1 });
    };
    await Promise.all([...ids.map((id) => play(a, id)), ...ids.toReversed().map((id) => play(b, id))]);
    for (const id of ids) expect(await a.read(id, "version")).toEqual({ version: 21 });
  });

  test("let a player on one move while the other writes without a pause", async () => {
    const [long, sessionId] = [await a.create(), await b.create()];
    await a.call("play", { sessionId: long, moves: times(19_999, () => "1") });
    let [forks, isPlaying] = [0, true];
    const forking = times(4, async () => {
      for (; isPlaying && forks < 200; forks++) await a.call("forkSession", { sessionId: long });
    });
    try {
      await eventually(() => expect(forks).toBeGreaterThan(0));
      for (let moves = 0; moves < 10; moves++) await b.call("pickMove", { sessionId, column: 1 });
    } finally {
      isPlaying = false;
      await Promise.all(forking);
    }
    expect(forks).toBeLessThan(100);
  });
});
