import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Api } from "../support/api";
import { eventually } from "../support/helpers";
import { launch } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { excuseConsoleErrors, startBrowser, visit, visitBeforePage } from "./browser";
import { enter, flushRequests, isNamed, playerWith, PUBLIC, signIn } from "./key-dialog";
import { FaultyProxy } from "./proxy";
import { Tab } from "./tab";

const { server, api } = sharedServer({ flags: PUBLIC });

const movesOf = async (id: string, from = api) => (await from.read(id, "state { playedMoves }")).state.playedMoves;

async function pressColumns(tab: Tab, columns: number[]) {
  for (const column of columns) await tab.press(new RegExp(`^Column ${column}:`));
}

async function openOwnSession() {
  const [proxy, player] = [await FaultyProxy.before(server), await playerWith(server, "Mine")];
  const tab = await visit(proxy, `/#/session/${player.id}`);
  await signIn(tab, player.key);
  await tab.button("Step").waitFor();
  return { proxy, player, tab };
}

test("moves made while the server is stopped outlive the tab and the browser", async () => {
  excuseConsoleErrors(/WebSocket connection to .* failed|net::ERR_CONNECTION/);
  const profile = await mkdtemp(join(tmpdir(), "profile-"));
  const first = await launch();
  const id = await Api.of(first).create();
  const address = new URL(`/#/session/${id}`, first.url).href;

  const before = await startBrowser(profile);
  const tab = await Tab.open(before, address);
  await tab.isStatus("Live");
  await first.kill();
  await pressColumns(tab, [2, 4, 3]);
  await tab.sees("3 unsaved");
  await before.close();

  const second = await first.restart();
  const after = await startBrowser(profile);
  const reopened = await Tab.open(after, address);
  await reopened.shows({ Moves: 3 });
  await reopened.hasSaved();
  expect(await movesOf(id, Api.of(second))).toEqual(["2", "4", "3"]);
  await after.close();
  await rm(profile, { recursive: true, force: true, maxRetries: 3 });
});

test("every tab shows the unsaved moves and plays on from them, and one tab sends them", async () => {
  const { proxy, player, tab } = await openOwnSession();
  const [second, third] = [await tab.duplicate(), await tab.duplicate()];
  await third.isStatus("Live");
  proxy.harm(/^Play$/, "cut");
  await pressColumns(tab, [2]);
  await second.shows({ Moves: 1 });
  await pressColumns(second, [4]);
  await third.shows({ Moves: 2 });
  await pressColumns(third, [3]);
  await tab.page.close();
  await second.sees("3 unsaved");

  proxy.heal();
  const before = proxy.sent("Play").length;
  await second.hasSaved();
  await third.hasSaved();
  expect(
    proxy
      .sent("Play")
      .slice(before)
      .map(({ variables }) => variables.moves),
  ).toEqual([["2"], ["4"], ["3"]]);
  expect(await movesOf(player.id)).toEqual(["2", "4", "3"]);
  await third.shows({ Moves: 3 });
});

test("moves that were refused after their tab closed are reported in the next", async () => {
  const { proxy, player, tab } = await openOwnSession();
  proxy.harm(/^Play$/, "cut");
  await pressColumns(tab, [2, 4]);
  await tab.page.close();
  await Api.of(server, player.key).call("play", { sessionId: player.id, moves: ["5"] });
  proxy.heal();
  const next = await Tab.open(tab.page.context(), proxy.url);
  await next.sees("could not be saved: 2, 4.");
  await next.page.reload();
  await next.sees("could not be saved: 2, 4.");
  await next.press("Dismiss");
  await next.page.getByRole("alert").waitFor({ state: "detached" });
  expect(await movesOf(player.id)).toEqual(["5"]);
});

test("unsaved moves wait for their own player while the browser is another", async () => {
  const { proxy, player, tab } = await openOwnSession();
  const other = await playerWith(server, "Other");
  proxy.harm(/^Play$/, "cut");
  await pressColumns(tab, [2, 4]);
  await tab.press(/^Your key/);
  await enter(tab, other.key);
  await tab.sees("2 unsaved moves will wait until this key is entered again.");
  await tab.press("Forget the key");
  await isNamed(tab, other.name);
  proxy.heal();
  await flushRequests(tab);
  await tab.shows({ Moves: 0 });
  expect(await movesOf(player.id)).toEqual([]);

  await signIn(tab, player.key);
  await eventually(async () => expect(await movesOf(player.id)).toEqual(["2", "4"]));
  expect(new Set(proxy.sent("Play").map(({ token }) => token))).toEqual(new Set([player.key]));
});

test("a fork waits for the moves that it is made from", async () => {
  const { proxy, tab } = await openOwnSession();
  proxy.harm(/^Play$/, "cut");
  await pressColumns(tab, [2, 4]);
  await tab.press("Fork from here");
  proxy.heal();
  await tab.sees("(fork of");
  expect(await movesOf(tab.sessionId)).toEqual(["2", "4"]);
});

test("the key and the unsaved move that release 1.2 left in a tab are taken up", async () => {
  const { key, id } = await playerWith(server, "From 1.2");
  const tab = await visitBeforePage(server);
  const press = { version: 1, events: [{ type: "moved", move: "4" }] };
  const call = { query: "mutation Play", variables: { sessionId: id, version: 1, moves: ["4"] } };
  const outbox = [{ command: { call, sessionId: id, press }, key: "0b9d6c1e-5a3f-4e27-9c48-7f12d3a6b5e0" }];
  await tab.page.evaluate(`
    localStorage["puzzle-sessions.token"] = "${key}";
    sessionStorage["puzzle-sessions.outbox"] = '${JSON.stringify(outbox)}';
  `);
  await tab.page.goto(new URL("/", server.url).href);
  await tab.sees("From 1.2");
  await eventually(async () => expect(await movesOf(id)).toEqual(["4"]));
});
