import { Api } from "../support/api";
import { eventually } from "../support/helpers";
import { launch, runCli, type Server } from "../support/server";
import { excuseConsoleErrors, PHONE, visit, visitBeforePage } from "./browser";
import { enter, isNamed, keyOf, playerWith, PUBLIC, signIn, storageOf } from "./key-dialog";
import { FaultyProxy } from "./proxy";
import type { Tab } from "./tab";

const REFUSED = "This server does not know your key.";

let server: Server;
beforeAll(async () => void (server = await launch({ flags: PUBLIC })));
beforeEach(() => excuseConsoleErrors(/status of 401/));

test.each([
  ["is public", PUBLIC],
  ["lets guests play", []],
])("a key outlasts a server on an empty database that %s, and what was asked for waits", async (_, flags) => {
  const proxy = await FaultyProxy.before(server);
  const tab = await visit(proxy);
  await tab.startExample("Claw");
  const key = await keyOf(tab);

  const empty = await launch({ flags });
  proxy.target = empty;
  await tab.page.goto(proxy.url);
  await tab.sees(REFUSED);
  await tab.press("Example 5");
  expect(await keyOf(tab)).toBe(key);

  proxy.target = server;
  await tab.press("Try now");
  await tab.page.getByRole("heading", { name: "Walk · Example 5" }).waitFor();
  await tab.page.goto(proxy.url);
  await tab.sees("Claw · Example 1");
  expect(await keyOf(tab)).toBe(key);
  await empty.kill();
});

test("a key is copied to another browser, which says that it forgets its own", async () => {
  const home = await visit(server, "/", { permissions: ["clipboard-read"] });
  await home.startExample("Claw");
  await home.press(/^Your key: Player #\w{4}/);
  await home.press("Copy");
  await home.sees("Copied.");
  await home.expectAccessible();
  const copied = await home.page.evaluate<string>("navigator.clipboard.readText()");

  const school = await visit(server);
  const own = await playerWith(server, "At school");
  await signIn(school, own.key);
  await school.press(/^Your key/);
  await school.sees("which this browser then forgets");
  await enter(school, copied.slice(0, -1));
  await school.sees("This server does not know that key.");
  await enter(school, ` "Bearer ${copied}" `);
  await school.sees("Claw · Example 1");
  expect(await storageOf(school)).not.toContain(own.key);
});

test("a key that the page has made is offered until it is copied, and is then forgotten with no question", async () => {
  const other = await playerWith(server, "Other");
  const tab = await visit(server);
  await tab.startExample("Claw");
  await tab.button(/Keep your key$/).waitFor();
  await tab.page.goto(new URL("/", server.url).href);
  await tab.sees("You have a new key. Keep a copy");
  await tab.press("Show the key");
  await tab.press("Copy");
  await tab.press("Close");
  expect(await tab.page.locator(".message-bar").textContent()).toBe("");
  await signIn(tab, other.key);
  await isNamed(tab, other.name);
});

test.each([
  [
    "the page has made",
    async (tab: Tab) => {
      await tab.startExample("Claw");
      await tab.page.getByRole("link", { name: "Puzzle Sessions" }).click();
      await tab.press("Dismiss");
    },
  ],
  [
    "release 1.2 has stored",
    async (tab: Tab) => {
      await tab.page.evaluate(`localStorage["puzzle-sessions.token"] = "${await Api.of(server).newToken()}"`);
      await tab.page.reload();
    },
  ],
])("pasting a key asks before it forgets one that %s", async (_, obtainKey) => {
  const other = await playerWith(server, "Other");
  const tab = await visit(server, "/", PHONE);
  await obtainKey(tab);
  const own = await keyOf(tab);
  await tab.press(/^Your key/);
  await enter(tab, other.key);
  const question = tab.page.getByRole("dialog", { name: "Forget this key?" });
  expect(await question.getByRole("textbox").inputValue()).toBe(own);
  await tab.expectAccessible();
  await tab.press("Cancel", question);
  expect(await storageOf(tab)).toContain(own);

  await tab.press("Use this key");
  await tab.press("Forget the key");
  await isNamed(tab, other.name);
  expect(await storageOf(tab)).not.toContain(own);
});

test.each([
  ["en-US", "Example 5", "This browser cannot store your key"],
  ["ko-KR", "예제 5", "이 브라우저에는 키와 미저장 수를 보관할 수 없어"],
])("with storage blocked, the page in %s warns of it, and leaving asks first", async (locale, example, warning) => {
  const tab = await visitBeforePage(server, { ...PHONE, locale });
  await tab.page.addInitScript(`
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get() { throw new DOMException("Denied", "SecurityError"); } });
    }
  `);
  await tab.page.goto(new URL("/", server.url).href);
  await tab.press(example);
  await tab.sees(warning);
  await tab.page.locator(".connection.live").waitFor();
  await tab.page.locator(".controls .primary").click();
  await eventually(async () => expect(await Api.of(server).read(tab.sessionId, "version")).toEqual({ version: 2 }));
  await tab.hasSaved();
  await tab.expectNoSidewaysScroll();

  const asked = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).accept();
});

test("a key that was reset is said to be refused on every load, and the browser becomes nobody else", async () => {
  const run = async (...args: string[]) =>
    JSON.parse((await runCli(["player", ...args, "--database", server.database, "--json"])).stdout);
  const first = await playerWith(server, "The first's");
  const second = await run("add", "<b>Bo</b>");
  const tab = await visit(server);
  await signIn(tab, first.key);
  await tab.sees("The first's");
  await signIn(tab, second.token);
  await tab.button("Your key: <b>Bo</b>").waitFor();

  const { token } = await run("reset", second.id);
  await Api.of(server, token).create(undefined, { title: "The second's" });
  await eventually(() => Api.of(server, second.token).refused("viewer", {}, "id"));
  for (let loads = 0; loads < 2; loads++) {
    await tab.page.reload();
    await tab.sees(REFUSED);
    await tab.sees("Your sessions are listed here once");
    expect(await tab.region("Saved sessions").getByRole("listitem").count()).toBe(0);
  }
  expect(await keyOf(tab)).toBe(second.token);

  await tab.press("Enter a key");
  await enter(tab, token);
  await tab.sees("The second's");
});

test("a browser whose key was replaced elsewhere is told, can watch, and saves its moves with the new key", async () => {
  const { key, id } = await playerWith(server, "Shared");
  const proxy = await FaultyProxy.before(server);
  const tab = await visit(proxy, `/#/session/${id}`);
  await signIn(tab, key);
  proxy.harm(/^Play$/, "cut");
  await tab.press("Step");
  const { token } = await Api.of(server, key).call("replaceToken", {}, "token");
  await Api.of(server, token).call("viewer", {}, "id");

  proxy.heal();
  await tab.sees(REFUSED);
  await tab.page.reload();
  await tab.sees(REFUSED);
  await tab.sees("You can only watch until");
  await tab.sees("1 unsaved");
  await signIn(tab, token);
  await tab.hasSaved();
  await tab.press("Step");
  await tab.hasSaved();
  expect(await Api.of(server).read(id, "version")).toEqual({ version: 3 });
});

test("the keys that release 1.1 kept are there to choose, until signing out forgets them in every tab", async () => {
  const [now, before] = [await playerWith(server, "Now"), await playerWith(server, "Before")];
  const tab = await visit(server);
  await tab.page.evaluate(`
    localStorage["puzzle-sessions.token"] = "${now.key}";
    localStorage["puzzle-sessions.earlier-tokens"] = "${before.key}";
  `);
  await tab.page.reload();
  const other = await tab.duplicate();
  await other.sees(/^Now$/);

  await tab.press(/^Your key/);
  await tab.press(`${before.key.slice(0, 6)}…`);
  await other.sees(/^Before$/);
  await tab.button(`${now.key.slice(0, 6)}…`).waitFor();

  await tab.press("Sign out");
  await tab.sees("It will forget the earlier keys too.");
  await tab.expectAccessible();
  await tab.press("Cancel");
  expect(await storageOf(tab)).toContain(before.key);
  await tab.press("Sign out");
  await tab.press("Forget the key");
  await other.sees("Nothing yet.");
  await other.button("Your key: Guest").waitFor();
  for (const { key } of [now, before]) expect(await storageOf(tab)).not.toContain(key);
});

test("a key is replaced, though the first reply is lost, and the old one stops working", async () => {
  const proxy = await FaultyProxy.before(server);
  const tab = await visit(proxy);
  await tab.startExample("Claw");
  const old = await keyOf(tab);

  proxy.harm(/ReplaceToken/, "drop reply");
  await tab.press(/^Your key/);
  await tab.press("Replace");
  await tab.press("Replace the key");
  await tab.page.locator(".connection.offline").waitFor();
  proxy.heal();
  await tab.sees("This is your new key.");
  await tab.press("Close");
  await tab.press("Step");
  await tab.hasSaved();
  expect(await Api.of(server).read(tab.sessionId, "version")).toEqual({ version: 2 });
  expect(await Api.of(server, old).refused("viewer", {}, "id")).toMatchObject({ code: "UNAUTHENTICATED" });
});

describe("with sign-up closed", () => {
  let closed: Server;
  beforeAll(
    async () => void (closed = await launch({ database: server.database, flags: [...PUBLIC, "--no-sign-up"] })),
  );

  test("a link can be watched, and its fork is made as soon as a key is entered", async () => {
    const [teacher, student] = [await playerWith(server, "Homework"), await playerWith(server, "Mine")];
    const tab = await visit(closed, `/session/${teacher.id}`);
    await tab.sees("This session is someone else’s.");
    await tab.press("Fork and play");
    await tab.sees("This server does not give out keys.");
    expect(await tab.page.getByText("This server does not give out keys.").count()).toBe(1);
    await tab.press("Enter a key");
    await enter(tab, student.key);
    await tab.sees("Homework (fork of");
    await tab.button("Step").waitFor();
    expect(await tab.page.locator(".message-bar").textContent()).toBe("");
  });

  test("only the last of the sessions that were asked for waits for the key", async () => {
    const { key } = await playerWith(server, "Mine");
    const tab = await visit(closed);
    await tab.press("Example 4");
    await tab.sees("This server does not give out keys.");
    await tab.press("Example 5");
    await signIn(tab, key);
    await tab.page.getByRole("heading", { name: "Walk · Example 5" }).waitFor();
    expect(await Api.of(server, key).call("sessions", {}, "totalCount")).toEqual({ totalCount: 2 });
  });
});
