// What one person began must end when they close its dialog or leave the browser to someone else.
import { Api } from "../support/api";
import { eventually } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { visit } from "./browser";
import * as keys from "./key-dialog";
import { FaultyProxy } from "./proxy";
import { Tab } from "./tab";

const { server } = sharedServer({ flags: keys.PUBLIC });

const works = async (key: string) => !(await Api.of(server, key).attempt("viewer", {}, "id")).errors;

async function openOwnSession() {
  const [proxy, player] = [await FaultyProxy.before(server), await keys.playerWith(server, "Mine")];
  const tab = await visit(proxy, `/#/session/${player.id}`);
  await keys.signIn(tab, player.key);
  await tab.button("Step").waitFor();
  return { proxy, player, tab };
}

test("a late reply to Replace neither signs the browser in again nor ends the copied key", async () => {
  const { proxy, player, tab } = await openOwnSession();
  proxy.harm(/ReplaceToken/, "delay reply");
  await keys.confirmReplace(tab);
  await eventually(() => expect(proxy.harmed).toContain("ReplaceToken"));
  await keys.closeDialogs(tab);
  await keys.signOut(tab);
  proxy.heal();
  await keys.flushRequests(tab);
  await keys.isNamed(tab, "Guest");
  expect(await works(player.key)).toBe(true);
});

test("of two keys entered offline, the one whose dialog was closed is never taken", async () => {
  const [first, second] = [await keys.playerWith(server, "First"), await keys.playerWith(server, "Second")];
  const proxy = await FaultyProxy.before(server);
  const tab = await visit(proxy);
  await keys.isNamed(tab, "Guest");
  proxy.harm(/./, "cut");
  await tab.press(/^Your key/);
  await keys.enter(tab, first.key);
  await keys.closeDialogs(tab);
  await tab.press(/^Your key/);
  await keys.enter(tab, second.key);
  await eventually(() => expect(proxy.operations.map(({ token }) => token)).toContain(second.key));
  proxy.heal();
  const before = proxy.operations.length;
  await keys.flushRequests(tab);
  await tab.sees(/^Second$/);
  expect(await keys.keyOf(tab)).toBe(second.key);
  expect(proxy.operations.slice(before).map(({ token }) => token)).not.toContain(first.key);
});

test("a Replace that was confirmed offline never reaches the next player's key", async () => {
  const { proxy, player, tab } = await openOwnSession();
  const next = await keys.playerWith(server, "Next");
  proxy.harm(/ReplaceToken/, "cut");
  await keys.confirmReplace(tab);
  await eventually(() => expect(proxy.harmed).toContain("ReplaceToken"));
  await keys.closeDialogs(tab);
  await keys.signOut(tab);
  await keys.signIn(tab, next.key);
  proxy.heal();
  await keys.flushRequests(tab);
  expect(new Set(proxy.sent("ReplaceToken").map(({ token }) => token))).toEqual(new Set([player.key]));
  expect(await keys.keyOf(tab)).toBe(next.key);
});

test("an abandoned Replace that arrives late, and cancels the next, leaves the browser the key that works", async () => {
  const { proxy, player, tab } = await openOwnSession();
  proxy.harm(/Viewer/, "cut");
  await keys.confirmReplace(tab);
  await tab.sees("Keep your key");
  await Api.of(server, player.key).call("replaceToken");
  proxy.heal();
  await tab.dialog.getByRole("alert").waitFor();
  await keys.closeDialogs(tab);
  expect(await keys.keyOf(tab)).toBe(player.key);
  await tab.press("Step");
  await tab.hasSaved();
});

test("signing out stops autoplay in another tab, drops its unsaved moves, and makes no player", async () => {
  const { proxy, player, tab } = await openOwnSession();
  const other = await tab.duplicate();
  proxy.harm(/^Play$/, "cut");
  await other.press("Autoplay");
  await tab.sees("1 unsaved");
  await tab.press(/^Your key/);
  await tab.press("Sign out");
  await tab.sees("1 unsaved move will be lost.");
  await tab.press("Forget the key");
  await other.sees("This session is someone else’s.");
  proxy.heal();
  await keys.flushRequests(other);
  await keys.isNamed(other, "Guest");
  await other.shows({ Moves: 0 });
  expect(proxy.sent("CreatePlayer")).toEqual([]);
  expect(new Set(proxy.sent("Play").map(({ token }) => token))).toEqual(new Set([player.key]));
  expect(await keys.storageOf(other)).not.toContain(player.id);
});

test("after signing out offline, the session cannot be played", async () => {
  const { proxy, tab } = await openOwnSession();
  proxy.harm(/./, "cut");
  await keys.signOut(tab);
  await keys.isNamed(tab, "Guest");
  expect(await tab.button(/^(Step|Rename|Delete)$/).count()).toBe(0);
});

test("a session that one player asked for is not made for the next", async () => {
  const { proxy, player, tab } = await openOwnSession();
  const next = await keys.playerWith(server, "Next");
  proxy.harm(/Fork/, "cut");
  await tab.press("Fork from here");
  await eventually(() => expect(proxy.harmed).toContain("ForkSession"));
  await keys.signIn(tab, next.key);
  proxy.heal();
  await keys.flushRequests(tab);
  await tab.page.reload();
  await tab.isStatus("Live");
  expect(new Set(proxy.sent("ForkSession").map(({ token }) => token))).toEqual(new Set([player.key]));
});

test("a delete ends with its dialog", async () => {
  const { proxy, player, tab } = await openOwnSession();
  proxy.harm(/Delete/, "cut");
  await tab.delete();
  await tab.isStatus("Offline");
  await keys.closeDialogs(tab);
  await tab.isStatus("Live");
  proxy.heal();
  await keys.flushRequests(tab);
  expect(await Api.of(server).read(player.id, "title")).toEqual({ title: "Mine" });
});

test("signing out clears the search, the pasted text, and what was typed in GraphiQL", async () => {
  const { key } = await keys.playerWith(server, "Mine");
  const tab = await visit(server);
  await keys.signIn(tab, key);
  await tab.page.getByRole("searchbox").fill("private");
  await tab.page.locator("textarea").fill("private");
  const graphiql = await Tab.open(tab.page.context(), new URL("/graphiql", server.url).href);
  await graphiql.page.locator(".graphiql-editor-tool .CodeMirror").first().click();
  await graphiql.page.keyboard.insertText(`{ "mine": "${key}" }`);
  // GraphiQL notes an edit after a pause, and a run before that leaves it out of the history.
  await eventually(async () => expect(await tab.page.evaluate("localStorage['graphiql:variables']")).toContain(key));
  await graphiql.runInGraphiql();
  await eventually(async () => expect(await tab.page.evaluate("localStorage['graphiql:queries']")).toContain(key));

  const reloaded = graphiql.page.waitForEvent("load");
  await keys.signOut(tab);
  await reloaded;
  await graphiql.sees("Run this, then copy the id");
  expect(await graphiql.page.content()).not.toContain(key);
  expect(await tab.page.getByRole("searchbox").inputValue()).toBe("");
  expect(await tab.page.locator("textarea").inputValue()).toBe("");
  expect(await keys.storageOf(graphiql)).not.toContain(key);
  await keys.isNamed(tab, "Guest");
});
