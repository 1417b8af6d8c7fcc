import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { visit, visitSession } from "./browser";
import { FaultyProxy } from "./proxy";

const { server, api } = sharedServer();

/** The bytes that a watcher is sent for each move, on a session that already has `length`. */
async function bytesPerMove(length: number, hasSockets: boolean) {
  const sessionId = await api.create();
  await api.call("play", { sessionId, moves: times(length, () => "1") });
  const proxy = await FaultyProxy.before(server);
  if (!hasSockets) proxy.blockSockets();
  const tab = await visit(proxy, `/#/session/${sessionId}`);
  await tab.isStatus(hasSockets ? "Live" : "Delayed");
  const before = proxy.bytesToBrowser;
  const moves = hasSockets ? 10 : 2;
  for (let count = 1; count <= moves; count++) {
    await api.call("play", { sessionId, moves: ["2"] });
    await tab.shows({ Moves: length + count });
  }
  await tab.page.close();
  return (proxy.bytesToBrowser - before) / moves;
}

// The session's document is about 400 kB. Polls that bring nothing count too.
test.each([
  ["over its socket", true, 500],
  ["where sockets are blocked", false, 4000],
])("a watcher is sent little for each move of a long session, %s", async (_, hasSockets, bytes) => {
  expect(await bytesPerMove(5000, hasSockets)).toBeLessThan(bytes);
});

test("a watcher follows every kind of event, and shows what a fresh load does", async () => {
  const sessionId = await api.create({ example: "walk-1" });
  const tab = await visitSession(server, sessionId);
  await api.call("play", { sessionId, moves: ["DOWN", "UP 2", "SHORTEST 3", "SHORTEST"] });
  await api.call("undo", { sessionId, count: 3 });
  await api.call("redo", { sessionId, count: 2 });
  await tab.sees("Version 7 of 7");
  const fresh = await visitSession(server, sessionId);
  expect(await tab.page.getByRole("main").textContent()).toBe(await fresh.page.getByRole("main").textContent());
  await tab.shows({ Moves: 3 });
});

test("where sockets are blocked, a watcher is not told Offline, and learns of moves, titles and deletion", async () => {
  const sessionId = await api.create();
  const proxy = await FaultyProxy.before(server);
  proxy.blockSockets();
  const tab = await visit(proxy, `/#/session/${sessionId}`);
  await tab.isStatus("Delayed");
  await api.call("play", { sessionId, moves: times(250, () => "1") });
  await api.call("renameSession", { sessionId, title: "From afar" });
  await tab.shows({ Moves: 250 });
  await tab.page.getByRole("heading", { name: "From afar" }).waitFor();
  await tab.isStatus("Delayed");
  await api.call("deleteSession", { sessionId });
  await tab.sees("This session does not exist, or has been deleted.");
});

test.each([
  ["its page", (id: string) => `/#/session/${id}`],
  ["the list", () => "/"],
])("renaming a session that was deleted elsewhere says so, on %s", async (_, address) => {
  const sessionId = await api.create(undefined, { title: "Doomed" });
  const tab = await visit(server, address(sessionId));
  await tab.sees(/^Doomed$/);
  await tab.button("Rename").first().click();
  await api.call("deleteSession", { sessionId });
  await tab.press("Save");
  await tab.page.getByText(/^Doomed$/).waitFor({ state: "detached" });
  await tab.dialog.getByText("This session does not exist, or has been deleted.").waitFor();
});
