import { newDatabase } from "../support/database";
import { eventually } from "../support/helpers";
import { launch, runCli } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { visit, visitSession } from "./browser";
import { FaultyProxy } from "./proxy";

const { server, api } = sharedServer();

async function openClaw(title?: string) {
  const proxy = await FaultyProxy.before(server);
  const id = await api.create(undefined, { title });
  return { proxy, id, tab: await visitSession(proxy, id) };
}

async function countTitled(search: string) {
  return (await api.send(`{ sessions(search: "${search}") { totalCount } }`)).data.sessions.totalCount;
}

describe("a move whose reply is dropped", () => {
  test("is shown once, and never as a failure", async () => {
    const { proxy, id, tab } = await openClaw();
    proxy.harm(/^Play$/, "drop reply");
    await tab.press("Step");
    await tab.shows({ Moves: 1 });
    await tab.isStatus("Offline");
    await tab.sees("1 unsaved");
    expect(await tab.page.getByRole("alert").count()).toBe(0);
    proxy.heal();
    await tab.isStatus("Live");
    expect(await api.read(id, "version")).toEqual({ version: 2 });
  });

  test("is not played twice by trying again", async () => {
    const { proxy, id, tab } = await openClaw();
    proxy.swallowSockets();
    proxy.harm(/^Play$/, "drop reply");
    await tab.press("Step");
    await tab.isStatus("Offline");
    await tab.press("Try now");
    await tab.sees("1 unsaved");
    proxy.heal();
    await tab.hasSaved();
    await tab.shows({ Moves: 1 });
    await tab.isStatus("Live");
    expect(await api.read(id, "version")).toEqual({ version: 2 });
  });

  test("keeps its key across a reload, and the moves behind it keep their order", async () => {
    const { proxy, id, tab } = await openClaw();
    proxy.harm(/^Play$/, "drop reply");
    for (const column of [2, 4, 3]) await tab.press(new RegExp(`^Column ${column}:`));
    await eventually(() => expect(proxy.harmed).toContain("Play"));
    await tab.page.reload();
    await tab.sees("3 unsaved");
    proxy.heal();
    await tab.shows({ Moves: 3 });
    await tab.hasSaved();
    await tab.isStatus("Live");
    expect(await api.read(id, "state { playedMoves }")).toEqual({ state: { playedMoves: ["2", "4", "3"] } });
  });
});

test("a move that is refused takes the moves behind it along, and is reported once", async () => {
  const { proxy, id, tab } = await openClaw();
  proxy.harm(/^Play$/, "cut");
  await tab.press(/^Column 1:/);
  await tab.press("Step");
  await tab.sees("2 unsaved");
  proxy.heal();
  proxy.harm(/^Play$/, { refuse: "LIMIT_EXCEEDED" });
  await tab.sees("could not be saved: 1, 5. That is past one of the server’s limits.");
  await tab.shows({ Moves: 0 });
  await tab.isStatus("Live");
  expect(await tab.page.getByRole("alert").count()).toBe(1);
  expect(await api.read(id, "version")).toEqual({ version: 1 });
});

describe("on a network that goes silent", () => {
  test("the page says so within a second, gives up on the request in eight, and catches up", async () => {
    const proxy = await FaultyProxy.before(server);
    const id = await api.create();
    const tab = await visit(proxy);
    await tab.page.clock.install();
    await tab.page.goto(`${proxy.url}/session/${id}`);
    await tab.shows({ Moves: 0 });
    await tab.isStatus("Live");

    await tab.page.clock.pauseAt(await tab.page.evaluate<number>("Date.now() + 4000"));
    proxy.harm(/^Play$/, "swallow");
    await tab.press("Step");
    await eventually(() => expect(proxy.harmed).toEqual(["Play"]));
    await tab.page.clock.runFor(1000);
    await tab.isStatus("Waiting…");
    await tab.page.clock.runFor(7000);
    await tab.sees("The server does not answer.");

    proxy.heal();
    await tab.page.clock.resume();
    await tab.hasSaved();
    expect(await api.read(id, "version")).toEqual({ version: 2 });
  });

  test("a tab that only watches stops saying Live, and catches up", async () => {
    const { proxy, id, tab } = await openClaw();
    proxy.swallowSockets();
    proxy.harm(/./, "cut");
    await api.call("playScript", { sessionId: id, count: 2 });
    await tab.isStatus("Offline");
    proxy.heal();
    await tab.shows({ Moves: 2 });
    await tab.isStatus("Live");
  });
});

describe("an open tab", () => {
  test("goes back with a restored backup, even to another history of the same length", async () => {
    const { proxy, id, tab } = await openClaw();
    const backup = await newDatabase();
    expect((await runCli(["copy", "--from", server.database, "--to", backup])).code).toBe(0);
    const restored = await launch({ database: backup });
    await api.call("playScript", { sessionId: id, count: 3 });
    await tab.shows({ Moves: 3 });

    proxy.target = restored;
    proxy.cutSockets();
    await tab.shows({ Moves: 0 });
    for (const column of [2, 4, 3]) await tab.press(new RegExp(`^Column ${column}:`));
    await tab.sees("Doll 1 went into the basket. It came from column 3, and does not match doll 4");
    await tab.hasSaved();

    proxy.target = server;
    proxy.cutSockets();
    await tab.sees("It came from column 3, and does not match doll 3");
    await restored.kill();
  });

  test("says that its session is deleted, though no request gets through", async () => {
    const { proxy, id, tab } = await openClaw();
    proxy.harm(/./, "cut");
    await api.call("deleteSession", { sessionId: id });
    await tab.sees("This session does not exist, or has been deleted.");
    expect(await tab.page.getByRole("status").textContent()).not.toContain("Live");
  });

  test("finds its session again after a spell on an empty database", async () => {
    const { proxy, tab } = await openClaw();
    const empty = await launch();
    proxy.target = empty;
    proxy.cutSockets();
    await tab.sees("This session does not exist");
    proxy.target = server;
    await tab.shows({ Moves: 0 });
    await empty.kill();
  });

  test("shows a rename made elsewhere, and its own while the socket is down", async () => {
    const { proxy, id, tab } = await openClaw();
    await api.call("renameSession", { sessionId: id, title: "From afar" });
    await tab.page.getByRole("heading", { name: "From afar" }).waitFor();
    proxy.swallowSockets();
    proxy.cutSockets();
    await tab.isStatus("Delayed");
    await tab.rename("From here");
    await tab.page.getByRole("heading", { name: "From here" }).waitFor();
  });
});

test("a rename whose reply is lost is not repeated over a newer title", async () => {
  const { proxy, id, tab } = await openClaw();
  proxy.harm(/Rename/, "drop reply");
  await tab.rename("Older");
  await tab.dialog.getByText("The server does not answer.").waitFor();
  await api.call("renameSession", { sessionId: id, title: "Newer" });
  proxy.heal();
  await tab.press("Cancel");
  await tab.page.evaluate("dispatchEvent(new Event('online'))");
  await tab.press("Step");
  await tab.hasSaved();
  await tab.page.getByRole("heading", { name: "Newer" }).waitFor();
  expect(await api.read(id, "title")).toEqual({ title: "Newer" });
});

test("a confirmed delete goes through while a rename has no answer", async () => {
  const { proxy, id, tab } = await openClaw();
  proxy.harm(/Rename/, "swallow");
  await tab.rename("Never");
  await tab.press("Close", tab.dialog);
  await tab.delete();
  await tab.region("Saved sessions").waitFor();
  expect(await api.read(id, "id")).toBeNull();
});

test("a rename that is refused keeps the typed title", async () => {
  const { proxy, id, tab } = await openClaw();
  proxy.harm(/Rename/, { refuse: "LIMIT_EXCEEDED" });
  await tab.rename("A title worth keeping");
  await tab.dialog.getByRole("alert").waitFor();
  await tab.press("Cancel");
  proxy.heal();
  await tab.press("Rename");
  await tab.press("Save");
  await tab.dialog.waitFor({ state: "detached" });
  expect(await api.read(id, "title")).toEqual({ title: "A title worth keeping" });
});

describe("a late reply leaves the user where they have gone", () => {
  test("after a fork, which is offered instead", async () => {
    const { proxy, tab } = await openClaw("Late");
    proxy.harm(/Fork/, "delay reply");
    await tab.press("Fork from here");
    await tab.page.getByRole("link", { name: "Puzzle Sessions" }).click();
    await eventually(() => expect(proxy.harmed).toContain("ForkSession"));
    proxy.heal();
    await tab.sees("Your new session is ready.");
    expect(tab.page.url()).toMatch(/#\/$/);
    await tab.page.getByRole("link", { name: "Open it" }).click();
    await tab.page.getByRole("heading", { name: /^Late \(fork of #\w{4}\)$/ }).waitFor();
  });

  test("after a delete", async () => {
    const { proxy, tab } = await openClaw();
    const other = await api.create({ example: "walk-1" });
    proxy.harm(/Delete/, "delay reply");
    await tab.delete();
    await eventually(() => expect(proxy.harmed).toContain("DeleteSession"));
    await tab.page.goto(`${proxy.url}/#/session/${other}`);
    proxy.heal();
    await tab.isStatus("Live");
    expect(tab.sessionId).toBe(other);
  });
});

describe("a double click forks once", () => {
  test("when the reply comes after the second click", async () => {
    const { proxy, tab } = await openClaw("Slow twin");
    proxy.harm(/Fork/, "delay reply");
    await tab.button("Fork from here").dblclick();
    await eventually(() => expect(proxy.harmed).toContain("ForkSession"));
    proxy.heal();
    await tab.sees("(fork of");
    await tab.isStatus("Live");
    expect(await countTitled("Slow twin")).toBe(2);
  });

  test("when the second click lands on the fork's own page", async () => {
    const { tab } = await openClaw("Quick twin");
    await tab.press("Fork from here");
    await tab.sees("(fork of");
    await tab.button("Fork from here").hover();
    await tab.page.mouse.down({ clickCount: 2 });
    await tab.page.mouse.up({ clickCount: 2 });
    await tab.press("Step");
    await tab.shows({ Moves: 1 });
    expect(await countTitled("Quick twin")).toBe(2);
  });
});

test("a session whose reply is dropped is made once, across a reload too", async () => {
  const proxy = await FaultyProxy.before(server);
  const tab = await visit(proxy);
  proxy.harm(/CreateSession/, "drop reply");
  await tab.press("Example 5");
  await tab.isStatus("Offline");
  await tab.page.reload();
  proxy.heal();
  await tab.sees("Your new session is ready.");
  expect(await countTitled("Example 5")).toBe(1);
});

test("GraphiQL's subscription goes on after a restart, and after a look at another tab", async () => {
  const proxy = await FaultyProxy.before(server);
  const sessionId = await api.create();
  const tab = await visit(proxy, `/graphiql#/session/${sessionId}`);
  await tab.runInGraphiql();
  await tab.sees('"SessionCreated"');

  proxy.swallowSockets();
  proxy.cutSockets();
  await tab.sees("The connection was lost.");
  await api.call("playScript", { sessionId, count: 1 });
  proxy.heal();
  await tab.sees('"DollPicked"');

  await tab.page.getByRole("tab").getByText("Step").click();
  await tab.sees("Plays the next move");
  await tab.page.getByRole("tab").getByText("Watch").click();
  await api.call("undo", { sessionId });
  await tab.sees('"MovesUndone"');
  await api.call("redo", { sessionId });
  await tab.sees('"MovesRedone"');
});
