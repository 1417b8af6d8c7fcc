import { Api } from "../support/api";
import { sql } from "../support/database";
import { launch, type Server } from "../support/server";
import { excuseConsoleErrors, visit } from "./browser";
import { Tab } from "./tab";

let server: Server;
beforeAll(async () => void (server = await launch()));

async function startClaw(on = server) {
  const tab = await visit(on);
  await tab.startExample("Claw");
  return tab;
}

test("steps, undoes, redoes and restarts, marks the next move, and survives a reload", async () => {
  const tab = await startClaw();
  await tab.button("Step").dblclick();
  await tab.shows({ Moves: 2 });
  expect(await tab.region("Script").locator("[aria-current]").textContent()).toBe("3");
  await tab.press("Undo");
  await tab.shows({ Moves: 1 });

  await tab.hasSaved();
  await tab.page.reload();
  await tab.shows({ Moves: 1 });
  await tab.press("Redo");
  await tab.shows({ Moves: 2 });
  await tab.press("Restart");
  await tab.sees("Took back 2 moves.");
});

test("autoplay runs to the end of the script, and stops", async () => {
  const tab = await startClaw();
  await tab.press("Autoplay");
  await tab.shows({ "Dolls popped": 4, Moves: 8 });
  await tab.button("Autoplay").waitFor();
  expect(await tab.page.getByRole("alert").count()).toBe(0);
});

test.each([
  ["Warehouse", "The forklift alone can empty it"],
  ["Claw", "These columns pop"],
  ["Walk", "The item is 17 steps away"],
])("%s gives a hint that can be played", async (puzzle, summary) => {
  const tab = await visit(server);
  await tab.startExample(puzzle);
  await tab.press("Show a hint");
  await tab.sees(summary);
  await tab.press(/^Play (?!to the end)/);
  await tab.shows({ Moves: 1 });
  await tab.button("Show a hint").waitFor();
});

test("the timeline shows an earlier version, which can be forked but not played", async () => {
  const tab = await startClaw();
  const original = tab.sessionId;
  await tab.press("Play to the end");
  await tab.shows({ Moves: 8 });
  await tab.page.getByRole("slider").fill("5");
  await tab.shows({ "Dolls popped": 2, Moves: 4 });
  expect(await tab.button("Step").isDisabled()).toBe(true);
  await tab.button("Step").click({ force: true });
  await tab.sees("This is an earlier version.");

  await tab.press("Fork from here");
  await tab.sees("Version 5 of 5");
  await tab.press("Step");
  await tab.shows({ Moves: 5 });
  expect(await Api.of(server).read(original, "version")).toEqual({ version: 9 });
});

test("a move whose answer is lost is sent again, and made once", async () => {
  excuseConsoleErrors(/net::ERR_FAILED/);
  const tab = await startClaw();
  await tab.shows({ Moves: 0 });
  await tab.page.route("**/graphql", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tab.press("Step");
  await tab.press("Undo");
  await tab.sees("Took back 1 move.");
  await tab.hasSaved();
  expect(await Api.of(server).read(tab.sessionId, "version")).toEqual({ version: 3 });
});

test("a second tab follows live, shows that it is offline, and catches up after a restart", async () => {
  excuseConsoleErrors(/WebSocket connection to .* failed|net::ERR_CONNECTION/);
  const first = await launch();
  const player = await startClaw(first);
  const watcher = await player.duplicate();
  await player.press("Step");
  await watcher.shows({ Moves: 1 });

  await first.kill();
  await watcher.sees("Offline");
  await player.sees("Offline");
  const elsewhere = await launch({ database: first.database });
  await Api.of(elsewhere).call("playScript", { sessionId: player.sessionId, count: 3 });
  await first.restart();

  await watcher.shows({ Moves: 4 });
  await watcher.sees(/^Live$/);
  await player.shows({ Moves: 4 });
  await player.press("Step");
  await watcher.shows({ Moves: 5 });
});

test("a tab learns that its session was deleted", async () => {
  const tab = await startClaw();
  const other = await tab.duplicate();
  await other.sees(/^Live$/);
  await tab.delete();
  await tab.region("Saved sessions").waitFor();
  await other.sees("This session does not exist, or has been deleted.");
});

test("a session whose log is damaged says so, and can be deleted from the list", async () => {
  const before = await launch();
  const id = await Api.of(before).create();
  await sql(before.database, "UPDATE events SET payload = '{'");
  const tab = await visit(await before.restart(), `/session/${id}`);
  await tab.sees("This session’s stored history is damaged.");
  await tab.page.getByRole("link", { name: "All puzzles and sessions" }).click();
  await tab.delete();
  await tab.sees("Nothing yet.");
});

test("GraphiQL watches the session that it was opened from", async () => {
  const tab = await startClaw();
  const opened = tab.page.context().waitForEvent("page");
  await tab.page.getByRole("link", { name: "GraphiQL" }).click();
  const graphiql = new Tab(await opened);
  await graphiql.runInGraphiql();
  await graphiql.sees('"SessionCreated"');
  await tab.press("Step");
  await graphiql.sees('"DollPicked"');
});
