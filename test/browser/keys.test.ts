import { Api } from "../support/api";
import { launch, type Server } from "../support/server";
import { excuseConsoleErrors, visit } from "./browser";
import { FaultyProxy } from "./proxy";
import type { Tab } from "./tab";

const PUBLIC = ["--public-url", "http://127.0.0.1"];

let server: Server;
beforeAll(async () => void (server = await launch({ flags: PUBLIC })));

async function keyOf(tab: Tab) {
  await tab.press("Your key");
  const key = await tab.dialog.getByRole("textbox", { name: "Your key" }).inputValue();
  await tab.press("Close");
  return key;
}

async function enter(tab: Tab, key: string) {
  await tab.dialog.getByLabel("Paste a key").fill(key);
  await tab.press("Use this key");
}

test.each([
  ["is public", PUBLIC],
  ["lets guests play", []],
])("a key outlasts a server on an empty database that %s", async (_, flags) => {
  const proxy = await FaultyProxy.before(server);
  const tab = await visit(proxy);
  await tab.startExample("Claw");
  const key = await keyOf(tab);

  const empty = await launch({ flags });
  proxy.target = empty;
  await tab.page.goto(proxy.url);
  await tab.sees("Nothing yet.");
  await tab.sees("This server does not know your key");
  await tab.startExample("Walk");

  proxy.target = server;
  await tab.page.goto(proxy.url);
  await tab.sees("Claw · Example 1");
  expect(await keyOf(tab)).toBe(key);
  await empty.kill();
});

test("a key is copied to another browser, whose own key is kept", async () => {
  excuseConsoleErrors(/status of 401/);
  const home = await visit(server, "/", { permissions: ["clipboard-read"] });
  await home.startExample("Claw");
  await home.press("Your key");
  await home.press("Copy");
  await home.sees("Copied.");
  await home.expectAccessible();
  const copied = await home.page.evaluate<string>("navigator.clipboard.readText()");

  const school = await visit(server);
  await school.sees("Nothing yet.");
  const own = await keyOf(school);
  await school.press("Your key");
  await enter(school, copied.slice(0, -1));
  await school.sees("This server does not know that key.");
  await enter(school, ` "Bearer ${copied}" `);
  await school.sees("Claw · Example 1");

  await school.press("Your key");
  await school.press(`${own.slice(0, 6)}…`);
  await school.press("Use this key");
  await school.sees("Nothing yet.");
});

test("a key is replaced, though the first reply is lost, and the old one stops working", async () => {
  const proxy = await FaultyProxy.before(server);
  const tab = await visit(proxy);
  await tab.startExample("Claw");
  const old = await keyOf(tab);

  proxy.harm(/ReplaceToken/, "drop reply");
  await tab.press("Your key");
  await tab.press("Replace");
  await tab.press("Replace the key");
  await tab.page.locator(".connection.offline").waitFor();
  proxy.mend();
  await tab.sees("This is your new key.");
  await tab.press("Close");
  await tab.press("Step");
  await tab.shows({ Moves: 1 });
  expect(await Api.of(server, old).refused("viewer", {}, "id")).toMatchObject({ code: "UNAUTHENTICATED" });
});

test("with sign-up closed, the page asks for a key, and a link can still be watched", async () => {
  const key = await Api.of(server).newToken();
  const id = await Api.of(server, key).create(undefined, { title: "Homework" });
  const closed = await launch({ database: server.database, flags: [...PUBLIC, "--no-sign-up"] });

  const tab = await visit(closed, `/session/${id}`);
  await tab.sees("This session is someone else’s.");
  await tab.page.getByRole("link", { name: "Puzzle Sessions" }).click();
  await tab.press("Example 5");
  await tab.sees("This server does not give out keys.");
  expect(await tab.page.getByText("This server does not give out keys.").count()).toBe(1);
  await tab.press("Enter a key");
  await enter(tab, key);
  await tab.sees("Homework");
  expect(await tab.page.locator(".message-bar").textContent()).toBe("");
});
