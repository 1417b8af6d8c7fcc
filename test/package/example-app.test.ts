import { randomUUID } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "../browser/browser";
import { Api } from "../support/api";
import { eventually, times } from "../support/helpers";
import { post } from "../support/transports";
import { installedProject, PACKED_FILE } from "./install";

const { folder, serve } = installedProject(["express", PACKED_FILE]);
beforeAll(() =>
  copyFileSync(join(folder, "node_modules/puzzle-sessions/examples/express-app.mjs"), join(folder, "app.mjs")),
);

const start = (port?: string) => serve("node", ["app.mjs"], port);

async function signIn(url: string, name: string) {
  const { headers } = await fetch(`${url}login`, {
    method: "POST",
    body: new URLSearchParams({ name }),
    redirect: "manual",
  });
  const [cookie] = headers.get("set-cookie").split(";");
  return {
    api: new Api(async (query, variables) =>
      (await post(`${url}puzzles/graphql`, { query, variables }, { cookie })).json(),
    ),
    badges: async () => /Badges: (.*?)\./.exec(await (await fetch(url, { headers: { cookie } })).text())[1],
  };
}

test("in a browser, a user signs in, finishes a puzzle under their name and gets a badge", async () => {
  const app = await start();
  const tab = await visit(app);
  await tab.page.getByLabel("Name").fill("김보라");
  await tab.press("Sign in");
  await tab.sees("Hello, 김보라. Badges: none yet.");

  await tab.page.getByRole("link", { name: "Finish a puzzle" }).click();
  await tab.page.getByRole("banner").getByText("김보라").waitFor();
  await tab.startExample("Warehouse");
  await tab.page.getByRole("radio", { name: "Crane" }).check();
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
    const crane = tab.button(new RegExp(`^Crane ${letter} takes \\d`));
    if (await crane.count()) await crane.click();
  }
  await tab.shows({ "Containers left": 0 });
  await tab.hasSaved();

  await tab.page.goto(app.url);
  await tab.sees("Badges: WAREHOUSE.");
  await tab.press("Sign out");
  await tab.button("Sign in").waitFor();
  expect(await app.kill("SIGTERM")).toBe(0);
});

test("a stranger cannot play, and a script earns no badge", async () => {
  const { url } = await start();
  const stranger = Api.of({ url: `${url}puzzles/graphql` });
  expect(await stranger.refused("createSession", { puzzle: { example: "walk-1" } })).toMatchObject({
    code: "UNAUTHENTICATED",
  });
  expect(await stranger.refused("createPlayer")).toMatchObject({ code: "FORBIDDEN" });

  const { api, badges } = await signIn(url, "Ann");
  const sessionId = await api.create({ example: "walk-1" });
  expect(await api.call("playScript", { sessionId }, "event { state { finished } }")).toEqual({
    event: { state: { finished: true } },
  });
  expect(await badges()).toBe("none yet");
});

test("killed again and again while clients play and retry, it hears of every acknowledged change", async () => {
  const runs = [await start()];
  const { url } = runs[0];
  const users = await Promise.all(times(12, (index) => signIn(url, `Player ${index}`)));
  const acknowledged: string[] = [];
  let retries = 0;
  let playing = true;

  async function change(api: Api, mutation: string, args: object) {
    const keyed = { ...args, idempotencyKey: randomUUID() };
    for (const deadline = Date.now() + 120_000; Date.now() < deadline; retries++, await sleep(100)) {
      const reply = await api
        .attempt(mutation, keyed, "session { id } event { version state { finished } }")
        .catch(() => null);
      if (!reply || reply.errors?.[0].extensions.code === "UNAVAILABLE") continue;
      expect(reply.errors).toBeUndefined();
      const { session, event } = reply.data[mutation];
      acknowledged.push(`${mutation} brought ${session.id} to version ${event.version}`);
      return { sessionId: session.id, ...event };
    }
    throw new Error("The app never answered.");
  }

  const clients = users.map(async ({ api }) => {
    while (playing) {
      let last = await change(api, "createSession", { puzzle: { example: "walk-1" } });
      while (!last.state.finished) last = await change(api, "stepWalk", { sessionId: last.sessionId });
      // The walk has 17 steps, so none was stored twice.
      expect(last.version).toBe(18);
    }
  });
  async function killOften() {
    for (let kills = 0; kills < 8; kills++) {
      const target = acknowledged.length + 5 * users.length;
      await eventually(() => expect(acknowledged.length).toBeGreaterThan(target));
      await runs.at(-1).kill();
      runs.push(await start(new URL(url).port));
    }
  }
  await Promise.all([killOften().finally(() => (playing = false)), ...clients]);

  expect(retries).toBeGreaterThan(0);
  for (const { badges } of users) expect(await badges()).toBe("WALK");
  await runs.at(-1).kill();
  const heard = new Set(runs.flatMap(({ output }) => output().split("\n")));
  expect(acknowledged.filter((line) => !heard.has(line))).toEqual([]);
});
