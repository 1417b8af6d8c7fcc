import { Api } from "../support/api";
import { type App, embed, httpWith } from "../support/embedded";
import { eventually } from "../support/helpers";
import { excuseConsoleErrors, visit, visitBeforePage } from "./browser";
import { enter, flushRequests, isNamed, keyOf, playerWith, signIn, storageOf } from "./key-dialog";
import { FaultyProxy } from "./proxy";
import { Tab } from "./tab";

/** The app's login takes any token that starts with "1|" or ends with "=". */
const authenticate = (token: string) => (/^1\||=$/.test(token) ? { id: token, name: token } : null);

let app: App;
let neighbours: { origin: string; root: App; nested: App };
beforeAll(async () => {
  app = await embed({ authenticate });
  const nested = await embed({ path: "/class", authenticateRequest: undefined });
  const root = await embed(
    { path: "/", authenticateRequest: undefined },
    ({ handle }) =>
      (request, response) =>
        nested.puzzles.handle(request, response, () => handle(request, response)),
  );
  root.http.on("app's upgrade", nested.puzzles.upgrade);
  neighbours = { origin: root.origin, root, nested };
});
beforeEach(() => excuseConsoleErrors(/status of 401/));

async function logIn({ page }: Tab, user: string) {
  await page.context().addCookies([{ name: "user", value: user, url: new URL(app.url).origin }]);
}

async function visitAs(user: string, server: { url: string }, path: string) {
  const tab = await visit(server, "about:blank");
  await logIn(tab, user);
  await tab.page.goto(new URL(path, server.url).href);
  return tab;
}

async function annMovesOffline() {
  const ann = httpWith(app, { cookie: "user=ann" });
  const id = await ann.create();
  const proxy = await FaultyProxy.before({ port: Number(new URL(app.url).port) });
  const tab = await visitAs("ann", proxy, `/puzzles/#/session/${id}`);
  await tab.button("Step").waitFor();
  proxy.harm(/./, "cut");
  await tab.press("Step");
  await tab.isStatus("Offline");
  return { ann, id, proxy, tab };
}

test("a user of the app's cookie plays under their name, and is offered no key", async () => {
  const tab = await visitAs("ann", app, "/puzzles");
  await isNamed(tab, "ANN");
  await tab.startExample("Claw");
  await tab.press("Step");
  await tab.hasSaved();
  expect(await httpWith(app, { cookie: "user=ann" }).read(tab.sessionId, "version editable")).toEqual({
    version: 2,
    editable: true,
  });
  expect(await tab.page.locator("body").textContent()).not.toMatch(/your key|new key/i);
  await tab.expectAccessible();

  await tab.page.goto(new URL(`/puzzles/graphiql#/session/${tab.sessionId}`, app.url).href);
  await tab.runInGraphiql();
  await tab.sees('"DollPicked"');
});

test("a user of a proxy's header is shown under their name", async () => {
  const behindProxy = await embed({
    authenticateRequest: ({ headers }) => ({ id: `${headers["x-user"]}`, name: `${headers["x-user"]}` }),
  });
  await isNamed(await visit(behindProxy, "/puzzles/", { extraHTTPHeaders: { "x-user": "Cy" } }), "Cy");
});

test("unsaved moves are not sent with the next user's cookie, and are saved when their own user is back", async () => {
  const { ann, id, proxy, tab } = await annMovesOffline();
  await logIn(tab, "bo");
  proxy.heal();
  await isNamed(tab, "BO");
  await tab.sees("This session is someone else’s.");
  await flushRequests(tab);
  await tab.shows({ Moves: 0 });
  expect(await tab.page.locator(".message-bar").textContent()).toBe("");

  await logIn(tab, "ann");
  await tab.page.evaluate("dispatchEvent(new Event('focus'))");
  await eventually(async () => expect(await ann.read(id, "version")).toEqual({ version: 2 }));
  expect(proxy.sent("Play").map(({ cookie }) => cookie)).toEqual(["user=ann"]);
});

test("a user whose login has run out is told that their move waits, and it is saved once they are back", async () => {
  const { ann, id, proxy, tab } = await annMovesOffline();
  await tab.page.context().clearCookies();
  proxy.heal();
  await tab.sees("1 unsaved move will be sent when the same player signs in again.");
  await isNamed(tab, "Guest");

  await logIn(tab, "ann");
  await tab.page.reload();
  await eventually(async () => expect(await ann.read(id, "version")).toEqual({ version: 2 }));
});

test("GraphiQL's history is not shown to the next user of the app's login", async () => {
  const tab = await visitAs("ann", app, "/puzzles/graphiql");
  await tab.runInGraphiql();
  await tab.sees('"answer"');
  expect(await storageOf(tab)).toContain("graphiql:queries");
  await tab.page.goto("about:blank");
  await logIn(tab, "bo");
  await tab.page.goto(new URL("/puzzles/graphiql", app.url).href);
  await tab.sees("Run this, then copy the id");
  expect(await storageOf(tab)).not.toContain("graphiql:queries");
});

test("the key field takes an app's token in any form", async () => {
  const tab = await visit(app, "/puzzles/");
  for (const [pasted, token] of [
    ["1|abc", "1|abc"],
    ["/a+b/+c==", "/a+b/+c=="],
    ["1|ends.", "1|ends."],
    ["“Bearer +x/y=”\u200b", "+x/y="],
    ['Authorization: Bearer 1|$x:y"', "1|$x:y"],
  ]) {
    await signIn(tab, pasted);
    await isNamed(tab, token);
  }
  await tab.press(/^Your key/);
  await enter(tab, "열쇠");
  await tab.sees("This server does not know that key.");
});

describe("two APIs on one origin", () => {
  test("share neither keys nor unsaved moves", async () => {
    const proxy = await FaultyProxy.before({ port: Number(new URL(neighbours.origin).port) });
    const root = await visit(proxy, "/");
    await root.startExample("Claw");
    const key = await keyOf(root);
    proxy.harm(/^Play$/, "cut");
    await root.press("Step");

    const nested = await Tab.open(root.page.context(), `${proxy.url}/class/`);
    await isNamed(nested, "Guest");
    await nested.startExample("Walk");
    expect(await keyOf(nested)).not.toBe(key);
    expect(await nested.page.locator(".unsaved-count").count()).toBe(0);
    expect(await keyOf(root)).toBe(key);
    const toNested = proxy.operations.filter(({ path }) => path === "/class/graphql");
    expect(toNested.map(({ name }) => name)).toContain("CreateSession");
    expect(toNested.filter(({ name, token }) => name === "Play" || token === key)).toEqual([]);
  });

  test.each(["root", "nested"])(
    "a key that release 1.2 kept for the %s one opens there, and only there",
    async (owner) => {
      const [own, other] = owner === "root" ? ["/", "/class/"] : ["/class/", "/"];
      const { key } = await playerWith(neighbours[owner], "From 1.2");
      const tab = await visitBeforePage(neighbours.root);
      await tab.page.evaluate(`localStorage["puzzle-sessions.token"] = "${key}"`);
      await tab.page.goto(neighbours.origin + other);
      await isNamed(tab, owner === "root" ? "Guest" : "Key refused");
      await tab.page.goto(neighbours.origin + own);
      await tab.sees("From 1.2");
      expect(await keyOf(tab)).toBe(key);
      await tab.page.goto(neighbours.origin + other);
      await isNamed(tab, "Guest");
      expect(await Api.of(neighbours[owner], key).call("sessions", {}, "totalCount")).toEqual({ totalCount: 1 });
    },
  );
});
