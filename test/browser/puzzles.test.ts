import { Api } from "../support/api";
import { times } from "../support/helpers";
import { launch, type Server } from "../support/server";
import { visit } from "./browser";

let server: Server;
beforeAll(async () => void (server = await launch()));

async function play(puzzle: object, options = {}) {
  const tab = await visit(server, `/#/session/${await Api.of(server).create(puzzle)}`, options);
  await tab.shows({ Moves: 0 });
  return tab;
}

describe("the warehouse", () => {
  test("is played by hand to its answer, with a preview of each request", async () => {
    const tab = await play({ example: "warehouse-1" });
    await tab.button(/^Forklift A/).hover();
    await tab.page.locator(".preview").getByText("Forklift A takes 5 containers").waitFor();
    expect(await tab.page.locator(".aimed").textContent()).toBe("AAAAA");
    await tab.press(/^Forklift A/);
    await tab.page.getByRole("radio", { name: "Crane" }).check();
    await tab.press("Crane B takes 3 containers");
    await tab.page.getByRole("radio", { name: "Forklift" }).check();
    await tab.button(/^Forklift A/).press("Enter");
    await tab.shows({ "Containers left": 11, Answer: 11, Moves: 3 });
    await tab.sees("Matches the answer");
  });

  test("tells sealed holes from the outside, and reachable containers from blocked ones", async () => {
    const { page } = await play({ warehouse: { storage: [".AAA", "A.BA", "AAAA"] } });
    expect(await page.locator(".floor .sealed").getAttribute("d")).toMatch(/^M2 2[^M]+$/);
    expect(await page.locator(".floor .blocked").textContent()).toBe("B");
    expect(await page.locator(".floor .reachable").textContent()).toBe("A".repeat(9));
  });

  test("plays a hint's letter with the forklift, though the crane was chosen", async () => {
    const tab = await play({ warehouse: { storage: ["GGG", "GGG", "GGG"] } });
    await tab.page.getByRole("radio", { name: "Crane" }).check();
    await tab.press("Show a hint");
    await tab.page.locator(".move-buttons .shown").click();
    await tab.shows({ "Containers left": 1 });
  });

  test("writes a letter in the middle of its container", async () => {
    const { page } = await play({ warehouse: { storage: ["A"] } });
    const [box, letter] = await Promise.all(
      ["path", "text"].map((part) => page.locator(`.floor .reachable ${part}`).boundingBox()),
    );
    expect(Math.abs(letter.y + letter.height / 2 - box.y - box.height / 2)).toBeLessThan(box.height / 10);
  });

  test("previews on a first tap, and takes on a second", async () => {
    const tab = await play({ warehouse: { storage: ["ABA", "BCB", "ABA"] } }, { hasTouch: true });
    await tab.page.getByRole("radio", { name: "Crane" }).tap();
    await tab.page.locator(".floor").tap();
    await tab.page.locator(".preview").getByText("Crane C takes 1 container").waitFor();
    await tab.page.locator(".floor").tap();
    await tab.shows({ "Containers left": 8, Moves: 1 });
  });
});

describe("the claw", () => {
  test("is played by hand to its answer, and shows its pops", async () => {
    const tab = await play({ example: "claw-1" });
    const pick = (column: number) => tab.press(new RegExp(`^Column ${column}:`));
    for (const column of [1, 5, 3]) await pick(column);
    await tab.shows({ Moves: 3 });
    await pick(5);
    await tab.sees("A pair of doll 1 vanished");
    expect(await tab.page.getByRole("list", { name: "Basket" }).textContent()).toMatch(/Pop!34$/);
    for (const column of [1, 2, 1, 4]) await pick(column);
    await tab.shows({ "Dolls popped": 4, Answer: 4, Moves: 8 });
  });

  test("is played from the keyboard", async () => {
    const tab = await play({ example: "claw-1" });
    await tab.sees("use ←, → and Enter");
    await tab.button("Column 1: doll 4").focus();
    await tab.page.keyboard.press("ArrowRight");
    await tab.page.keyboard.press("Enter");
    await tab.sees("Doll 2 went into the basket.");
  });
});

describe("the walk", () => {
  test("is played to its answer by keys, in order, however late the first move arrives", async () => {
    const tab = await play({ example: "walk-1" });
    let release: () => void;
    const allTyped = new Promise<void>((resolve) => (release = resolve));
    await tab.page.route("**/graphql", (route) => allTyped.then(() => route.continue()), { times: 1 });
    const way = "Up Right Right Up Right Up Left Left Up Up Right Right Up Right Right Down Right";
    for (const key of way.split(" ")) await tab.page.keyboard.press(`Arrow${key}`);
    release();
    await tab.shows({ "Steps walked": 17, Answer: 17, Moves: 17 });
    await tab.sees("The item is picked up");
  });

  test("has buttons, runs to corners, and draws the shortest way on request", async () => {
    const tab = await play({ example: "walk-1" });
    expect(await tab.page.locator(".plot .route").count()).toBe(0);
    await tab.page.getByLabel("Show the shortest way").check();
    await tab.page.locator(".plot .route").waitFor();
    await tab.press("Down");
    await tab.page.keyboard.press("Shift+ArrowDown");
    await tab.page.keyboard.press("Shift+ArrowRight");
    await tab.sees("Character (7, 1)");
  });

  test("explains a step off the outline, but not one from a key that is held down", async () => {
    const tab = await play({ example: "walk-1" });
    for (let repeats = 0; repeats < 5; repeats++) await tab.page.keyboard.down("ArrowDown");
    await tab.page.keyboard.press("ArrowRight");
    await tab.sees("Character (2, 1)");
    expect(await tab.page.getByRole("alert").count()).toBe(0);
    await tab.page.keyboard.press("ArrowUp");
    await tab.sees("The outline does not lead that way from here.");
  });

  test("says why a dimmed arrow does nothing, until a step is made", async () => {
    const tab = await play({ example: "walk-1" });
    await tab.button("Left").click({ force: true });
    await tab.sees("The outline does not lead that way from here.");
    await tab.press("Up");
    expect(await tab.page.getByRole("alert").count()).toBe(0);
  });
});

const grid = <Value>(valueAt: (row: number, column: number) => Value) =>
  times(200, (row) => times(200, (column) => valueAt(row, column)));

test("a board too large to draw at once is drawn where it is scrolled to, and has no hint", async () => {
  const tab = await play({ claw: { board: grid((y, x) => 1 + 200 * y + x) } });
  await tab.page.locator(".cabinet").evaluate((cabinet) => cabinet.scrollTo(10_000, 10_000));
  await tab.page.locator(".cabinet").getByText("40000").waitFor();
  await tab.press("Show a hint");
  await tab.sees("Hints are given only for boards of up to 30 rows and 30 columns.");
});

test.each([
  { warehouse: { storage: grid((y, x) => "ABCDEFG"[(x * y) % 7]).map((row) => row.join("")), requests: ["BB", "A"] } },
  { claw: { board: grid((y, x) => 1 + ((x * y) % 100)), moves: times(10_000, (index) => 1 + (index % 200)) } },
  {
    walk: {
      rectangle: times(1000, (index) => [9 * index, 9 * index, 9 * index + 1009, 9 * index + 1009]),
      ...{ characterX: 0, characterY: 0, itemX: 10_000, itemY: 10_000 },
    },
  },
])("a puzzle at the limits is played to its answer (%#)", async (puzzle) => {
  const tab = await play(puzzle);
  await tab.press("Play to the end");
  await tab.sees("Matches the answer");
  await tab.hasSaved();
  expect(await tab.page.getByRole("alert").count()).toBe(0);
});
