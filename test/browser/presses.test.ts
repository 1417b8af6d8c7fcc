import fc from "fast-check";
import { createPuzzle } from "../../src/puzzles/rules";
import { eventually } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { visitSession } from "./browser";
import { FaultyProxy } from "./proxy";
import type { Tab } from "./tab";

const { server, api } = sharedServer();

const PRESSES = /^(Play|Undo|Redo)$/;

async function open(puzzle: object = { example: "claw-1" }) {
  const proxy = await FaultyProxy.before(server);
  const id = await api.create(puzzle);
  return { proxy, id, tab: await visitSession(proxy, id) };
}

const playedIn = async (id: string) => (await api.read(id, "state { playedMoves }")).state.playedMoves;
const pick = (tab: Tab, column: number) => tab.press(new RegExp(`^Column ${column}:`));

describe("with the network cut", () => {
  test("repeated columns are each shown, marked as unsaved, and stored", async () => {
    const { proxy, id, tab } = await open();
    proxy.harm(/./, "cut");
    for (const column of [1, 1, 3, 3, 2]) await pick(tab, column);
    await tab.shows({ Moves: 5 });
    await tab.sees("5 unsaved");
    expect(await tab.page.locator(".move-list .unsaved").allTextContents()).toEqual([..."11332"]);
    proxy.heal();
    await tab.hasSaved();
    await tab.isStatus("Live");
    expect(await playedIn(id)).toEqual([..."11332"]);
    expect(await tab.page.locator(".move-list .unsaved").count()).toBe(0);
  });

  test("a walk goes on round its corners", async () => {
    const { proxy, id, tab } = await open({ example: "walk-1" });
    proxy.harm(/./, "cut");
    for (const arrow of ["Up", "Right", "Right", "Up", "Right", "Up"]) await tab.press(arrow);
    await tab.sees("Character (4, 6)");
    proxy.heal();
    await tab.hasSaved();
    expect(await api.read(id, "state { ... on WalkState { position { x y } } }")).toEqual({
      state: { position: { x: 4, y: 6 } },
    });
  });

  test("the timeline still shows every version", async () => {
    const { proxy, id, tab } = await open();
    await api.call("playScript", { sessionId: id });
    await tab.shows({ Moves: 8 });
    proxy.harm(/./, "cut");
    await tab.page.getByRole("slider").fill("5");
    await tab.shows({ "Dolls popped": 2, Moves: 4 });
    expect(proxy.harmed).toEqual([]);
  });

  test("a fork waits for the moves that it holds", async () => {
    const { proxy, tab } = await open();
    proxy.harm(/^Play$/, "cut");
    await tab.press("Step");
    await tab.press("Fork from here");
    proxy.heal();
    await tab.sees("(fork of");
    expect(await playedIn(tab.sessionId)).toEqual(["1"]);
  });

  test("closing the tab asks first, but only while a move is unsaved", async () => {
    const { proxy, tab } = await open();
    const asked: string[] = [];
    tab.page.on("dialog", (dialog) => void dialog.dismiss().then(() => asked.push(dialog.type())));
    proxy.harm(/./, "cut");
    await tab.press("Step");
    await tab.page.close({ runBeforeUnload: true });
    await eventually(() => expect(asked).toEqual(["beforeunload"]));
    proxy.heal();
    await tab.hasSaved();
    await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);
  });

  test.each(["WAREHOUSE", "CLAW", "WALK"])(
    "a press on the largest original %s shows by the next frame",
    async (kind) => {
      const { proxy, tab } = await open({ random: { kind, size: "LARGE", seed: 1 } });
      proxy.harm(/./, "cut");
      await tab.press("Play to the end");
      for (const button of ["Undo", "Step"]) {
        const changed = await tab.button(button).evaluate(async (element) => {
          const parts = [".stage", ".scoreboard"].map((part) => element.ownerDocument.querySelector(part));
          const before = parts.map((part) => part.innerHTML);
          element.click();
          await new Promise((resolve) => element.ownerDocument.defaultView.requestAnimationFrame(resolve));
          return parts.map((part, index) => part.innerHTML !== before[index]);
        });
        expect(changed).toEqual([true, true]);
      }
    },
  );
});

test("six presses of Step make six moves, however late the replies", async () => {
  const { proxy, id, tab } = await open();
  proxy.harm(PRESSES, "delay reply");
  await tab.press("Step");
  await tab.isStatus("Waiting…");
  for (let count = 1; count < 6; count++) await tab.press("Step");
  await tab.shows({ Moves: 6 });
  proxy.heal();
  await tab.hasSaved();
  expect(await playedIn(id)).toEqual([..."153512"]);
});

test("when someone else moved first, the board is the server's, and the notice stays until it is dismissed", async () => {
  const { proxy, id, tab } = await open();
  proxy.harm(PRESSES, "cut");
  for (const column of [1, 3]) await pick(tab, column);
  await tab.press("Undo");
  await api.call("play", { sessionId: id, moves: ["4"] });
  proxy.heal();
  const notice = /3 moves in #\w{4} could not be saved: 1, 3, undo\. The session was changed elsewhere first/;
  await tab.sees(notice);
  await tab.sees("Move 1 was 4");

  await pick(tab, 2);
  await tab.hasSaved();
  await tab.page.reload();
  await tab.shows({ Moves: 2 });
  await tab.sees(notice);
  await tab.press("Dismiss");
  expect(await tab.page.getByRole("alert").count()).toBe(0);
  expect(await playedIn(id)).toEqual(["4", "2"]);
});

describe("random presses on a network that cuts, delays and loses, with reloads", () => {
  const seed = Number(process.env.TEST_SEED ?? 1);
  const NETWORKS = ["sound", "sound", "cut", "drop reply", "delay request", "delay reply", "swallow"] as const;
  const ARROWS = ["Up", "Down", "Left", "Right"];
  const storedLog = async (id: string) =>
    (await api.events(id, "state { playedMoves }")).slice(1).map(({ state }) => state.playedMoves.join());

  test.each([
    ["claw-1", ["1", "2", "3", "4", "5"]],
    ["walk-1", ARROWS],
  ])("are each stored or visibly refused, in %s", async (example, moves) => {
    const { proxy, id, tab } = await open({ example });
    const { start } = createPuzzle({ example });
    const turn = fc.record({
      press: fc.oneof({ arbitrary: fc.constantFrom(...moves), weight: 2 }, fc.constantFrom("Undo", "Redo")),
      network: fc.constantFrom(...NETWORKS, ...Array(14).fill(undefined), "sockets cut", "reload", "reload"),
    });

    // The log is held as the moves in effect after each event.
    const taken: string[] = [];
    let [line, count] = [[] as string[], 0];
    for (const { press, network } of fc.sample(fc.noBias(turn), { seed, numRuns: 60 })) {
      if (network === "reload") await tab.page.reload();
      else if (network === "sockets cut") proxy.cutSockets();
      else if (network) proxy.heal();
      if (NETWORKS.includes(network) && network !== "sound") proxy.harm(PRESSES, network);

      const [played, move] = [line.slice(0, count), press.toUpperCase()];
      const isLegal =
        { Undo: count > 0, Redo: count < line.length }[press] ??
        (!ARROWS.includes(press) || start.after(played).legalMoves.includes(move));
      await tab.button(/\d/.test(press) ? new RegExp(`^Column ${press}:`) : press).click({ force: true });
      if (isLegal) {
        if (moves.includes(press)) line = [...played, move];
        count += press === "Undo" ? -1 : 1;
        taken.push(line.slice(0, count).join());
      }

      expect(await tab.page.getByRole("alert").count()).toBe(isLegal ? 0 : 1);
      expect(await tab.page.getByRole("slider").inputValue()).toBe(`${taken.length + 1}`);
      const stored = await storedLog(id);
      expect(stored).toEqual(taken.slice(0, stored.length));
    }

    proxy.heal();
    await tab.page.reload();
    await tab.shows({ Moves: count });
    await tab.hasSaved();
    expect(await storedLog(id)).toEqual(taken);
    expect(proxy.harmed).not.toEqual([]);
  });
});
