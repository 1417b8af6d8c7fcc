import { launch } from "../support/server";
import { excuseConsoleErrors, PLAIN_HTTP_HOST, visit } from "./browser";

/** A public server must be told its address, so a local one finds a free port first. */
async function launchPublic(port?: number) {
  if (port === undefined) {
    const scout = await launch();
    await scout.kill();
    port = scout.port;
  }
  const url = `http://${PLAIN_HTTP_HOST}:${port}`;
  return { ...(await launch({ port, flags: ["--public-url", url] })), url };
}

let server: Awaited<ReturnType<typeof launchPublic>>;
beforeAll(async () => void (server = await launchPublic()));

test("the page gets a token by itself and keeps it, and each player has a list of their own", async () => {
  const tab = await visit(server);
  await tab.startExample("Claw");
  await tab.press("Step");
  await tab.hasSaved();
  await tab.page.goto(server.url);
  await tab.sees("Claw · Example 1");

  const stranger = await visit(server);
  await stranger.sees("Nothing yet.");
});

test("someone else's session is watch-only, and its fork is the watcher's own", async () => {
  const owner = await visit(server);
  await owner.startExample("Claw");
  const watcher = await visit(server, owner.page.url());
  await watcher.sees("This session is someone else’s.");
  await owner.press("Step");
  await watcher.shows({ Moves: 1 });
  expect(await watcher.button(/^(Step|Undo|Rename|Delete)$/).count()).toBe(0);
  expect(await watcher.button(/^Column 1:/).isDisabled()).toBe(true);
  await watcher.expectAccessible();

  await watcher.press("Fork and play");
  await watcher.press("Step");
  await watcher.shows({ Moves: 2 });
  await owner.shows({ Moves: 1 });
});

test("GraphiQL's first example runs as it is, as the page's player", async () => {
  const tab = await visit(server, "/graphiql");
  await tab.runInGraphiql();
  await tab.sees('"answer"');
  await tab.page.goto(server.url);
  await tab.region("Saved sessions").getByRole("link", { name: "Warehouse" }).waitFor();
});

test("a token that the server no longer knows is replaced by a new one only once the user signs out", async () => {
  excuseConsoleErrors(/status of 401|net::ERR_CONNECTION/);
  const before = await launchPublic();
  const tab = await visit(before);
  await tab.startExample("Claw");
  await tab.page.goto(before.url);
  await tab.sees("Claw · Example 1");
  await tab.button("Example 5").waitFor();
  await before.kill();
  await launchPublic(before.port);
  await tab.page.reload();
  await tab.press("Your key: Key refused");
  await tab.press("Sign out");
  await tab.press("Forget the key");
  await tab.press("Close");
  await tab.startExample("Walk");
});
