import { eventually } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { visitSession } from "./browser";
import type { Tab } from "./tab";

const { server, api } = sharedServer();

const open = async (puzzle: object, options = {}) => visitSession(server, await api.create(puzzle), options);
const says = (tab: Tab, sentence: string) =>
  eventually(async () => expect(await tab.page.locator(".sentence").textContent()).toBe(sentence));

test("each warehouse request says what it took, what stayed, and which holes closed or opened", async () => {
  const tab = await open({ warehouse: { storage: ["CACC", "CABC", "CCCC"], requests: ["BB", "A", "A", "Z"] } });
  await tab.sees("The script’s requests leave 9 containers.");
  for (const sentence of [
    "BB means the crane, which takes every B: 1 container. " +
      "It left 1 sealed hole (row 2 column 3), which the forklift cannot get into.",
    "Request A sent the forklift, which took 1 container. 1 stayed, blocked when the request arrived (row 2 column 2). " +
      "1 of those is within reach now, but only for a later request. Touching a sealed hole is not enough.",
    "Request A sent the forklift, which took 1 container. 1 sealed hole opened to the outside (row 2 column 3).",
    "Request Z sent the forklift, which took 0 containers.",
  ]) {
    await tab.press("Step");
    await says(tab, sentence);
  }
  await tab.page.getByRole("slider").fill("3");
  await eventually(async () =>
    expect(await tab.page.locator(".floor .stayed").getAttribute("d")).toMatch(/^M2 2[^M]+$/),
  );
});

test.each([
  ["en", "Rules", "A doubled letter, such as BB, sends the crane."],
  ["ko", "규칙", "같은 알파벳이 둘이면 크레인 요청입니다."],
])("the rules are shown on demand (%s)", async (locale, button, rule) => {
  const tab = await open({ example: "warehouse-1" }, { locale });
  await tab.press(button);
  await tab.dialog.getByText(rule).waitFor();
  await tab.expectAccessible();
});

test("the script's list shows the moves that were really played", async () => {
  const tab = await open({ example: "claw-1" });
  await tab.press("Step");
  await tab.press(/^Column 2:/);
  await tab.sees("Move 2 was 2, where the script has 5.");
  const list = tab.region("Script");
  expect(await list.getByRole("listitem").allTextContents()).toEqual([..."12351214"]);
  expect(await list.locator(".played").allTextContents()).toEqual(["1", "2"]);
  expect(await list.locator(".by-hand").allTextContents()).toEqual(["2"]);
});

test("the walk keeps the shortest way to itself, and draws it beside the one taken at the end", async () => {
  const tab = await open({ example: "walk-1" });
  expect(await tab.page.locator(".plot .route, .plot .gap, .move-list").count()).toBe(0);
  await api.call("play", { sessionId: tab.sessionId, moves: ["UP", "DOWN 3", "RIGHT 2", "SHORTEST 99"] });
  await says(
    tab,
    "Walked 15 steps along the shortest way, to (7, 8). From the start it is 17 steps clockwise and 19 anticlockwise. " +
      "This walk took 4 more than the shorter. There is no short cut from (3, 5) to (3, 6): no outline joins them.",
  );
  const lengthOf = (line: string) =>
    tab.page.evaluate<number>(`document.querySelector(".plot .${line}").getTotalLength()`);
  const unit = await lengthOf("gap");
  expect((await lengthOf("route")) / unit).toBeCloseTo(17);
  expect((await lengthOf("trail")) / unit).toBeCloseTo(20);
});

test.each(["Undo", "Restart", "Earlier version"])("%s stops autoplay", async (button) => {
  const tab = await open({ random: { kind: "CLAW", size: "LARGE", seed: 1 } });
  await tab.press("Step");
  await tab.press("Autoplay");
  await tab.button("Pause").waitFor();
  await tab.press(button);
  await tab.button("Autoplay").waitFor();
});

describe("hints", () => {
  const follow = async (tab: Tab, move: string | RegExp = /^Play (?!to the end)/) => {
    await tab.press("Show a hint");
    await tab.press(move);
  };

  test("lead to the result that the first one promised", async () => {
    const tab = await open({ random: { kind: "WAREHOUSE", size: "SMALL", seed: 1, scripted: false } });
    const { state } = await api.read(tab.sessionId, "state { plannedMoves }");
    for (const [index] of state.plannedMoves.entries()) {
      await follow(tab);
      await tab.shows({ Moves: index + 1 });
    }
    await tab.sees("The warehouse is empty");
  });

  test.each([
    {
      puzzle: { warehouse: { storage: ["ABCD"] } },
      plans: [{ requests: [..."ABCDA"] }, { requests: [..."DCBAD"] }, { requests: [..."DC"] }],
      moves: ["A", "B", "D"],
    },
    {
      puzzle: { claw: { board: [[1, 2, 3, 4]] } },
      plans: [
        { moves: [1, 2, 3], pops: 6 },
        { moves: [4], pops: 4 },
        { moves: [4, 3], pops: 8 },
      ],
      moves: ["1", "2", "4"],
    },
  ])(
    "keep a plan that is followed, across a reload too, until a better is found (%#)",
    async ({ puzzle, plans, moves }) => {
      const tab = await open(puzzle);
      // The real planner finds a worse plan only now and then, on the largest boards, so its answers are replaced.
      let searches = 0;
      await tab.page.route("**/graphql", async (route) => {
        if (!/^query \w+Plan/.test(route.request().postDataJSON().query)) return route.continue();
        const json = await (await route.fetch()).json();
        json.data.session.state.after.plan = { ...plans[searches++], optimal: false };
        await route.fulfill({ json });
      });
      for (const [index, move] of moves.entries()) {
        await follow(tab, `Play ${move}`);
        await tab.shows({ Moves: index + 1 });
        if (index === 0) await tab.page.reload();
      }
      expect(searches).toBe(3);
    },
  );
});
