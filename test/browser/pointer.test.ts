import type { Locator } from "playwright-core";
import { Api } from "../support/api";
import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { PHONE, visit, visitSession } from "./browser";
import type { Tab } from "./tab";

const { server, api } = sharedServer();

const open = async (example: string, options = {}) => visitSession(server, await api.create({ example }), options);

/** A person's double click: the page has answered the first click by the time of the second. */
async function doubleClick({ page }: Tab, control: Locator, answered: () => Promise<unknown>) {
  await control.click();
  await answered();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

describe("a double click is one press", () => {
  test("on Solve, whose result scrolls a Play under the pointer", async () => {
    const tab = await visit(server);
    await tab.page.getByRole("textbox").fill('["AB","BA"], ["A"], 2\n'.repeat(12));
    await tab.button("Solve").hover();
    const { y } = await tab.button("Solve").boundingBox();
    await doubleClick(tab, tab.button("Solve"), async () => {
      await tab
        .button("Play")
        .nth(1)
        .evaluate(async (play, y) => {
          await new Promise((resolve) => play.ownerDocument.defaultView.requestAnimationFrame(resolve));
          play.closest(".scroller").scrollTop += play.getBoundingClientRect().y - y;
        }, y);
      await tab.button("Play").and(tab.page.locator(":hover")).waitFor();
    });
    await tab.press("Example 5");
    await tab.page.getByRole("heading", { name: "Example 5" }).waitFor();
    expect(await api.send('{ sessions(search: "Pasted") { totalCount } }')).toEqual({
      data: { sessions: { totalCount: 0 } },
    });
  });

  test("on Show more, whose place a session takes", async () => {
    await Promise.all(times(25, () => api.create()));
    const tab = await visit(server);
    await doubleClick(tab, tab.button("Show more"), () => tab.page.locator(".saved li").nth(20).waitFor());
    expect(new URL(tab.page.url()).hash).toBe("");
  });

  test("on Show a hint, which then offers to play it", async () => {
    const tab = await open("claw-1");
    await doubleClick(tab, tab.button("Show a hint"), () => tab.region("Hint").waitFor());
    await tab.shows({ Moves: 0 });
    await tab.press(/^Play \d/);
    await tab.shows({ Moves: 1 });
  });

  test("on a warehouse's letter, and on its board", async () => {
    const storage = ["AAAAA", "AAAAA", "AAAAA", "AAAAA", "AAAAA"];
    const tab = await visitSession(server, await api.create({ warehouse: { storage } }));
    for (const [index, control] of [tab.button(/^Forklift A/), tab.page.locator(".floor")].entries()) {
      await control.hover();
      await control.dblclick();
      await tab.shows({ Moves: index + 1 });
    }
    await tab.hasSaved();
    expect(await api.read(tab.sessionId, "version")).toEqual({ version: 3 });
  });
});

test("each quick click counts on a control that goes step by step", async () => {
  const claw = await open("claw-1");
  for (const [name, Moves] of [
    ["Step", 2],
    [/^Column 3:/, 4],
    ["Undo", 2],
    ["Redo", 4],
    ["Earlier version", 2],
  ] as const) {
    await claw.button(name).dblclick();
    await claw.shows({ Moves });
  }
  const walk = await open("walk-1");
  await walk.button("Down").dblclick();
  await walk.shows({ Moves: 2 });
});

test("a double tap previews a letter and takes it", async () => {
  const tab = await open("warehouse-1", PHONE);
  const { x, y } = await tab.button(/^Forklift A/).boundingBox();
  const screen = await tab.page.context().newCDPSession(tab.page);
  // The times are given, so that a busy machine cannot make two single taps of it.
  const start = Date.now() / 1000;
  for (const [index, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.06 * index });
  }
  await tab.shows({ Moves: 1 });
});

test("the arrow keys walk after the timeline is dragged, and move it when the keyboard chose it", async () => {
  const tab = await open("walk-1");
  const { keyboard, mouse } = tab.page;
  for (const key of ["Up", "Right", "Right"]) await keyboard.press(`Arrow${key}`);
  const slider = tab.page.getByRole("slider");
  const { x, y, width, height } = await slider.boundingBox();
  async function dragTo(to: number) {
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(to, y - height, { steps: 3 });
    await mouse.up();
  }

  await dragTo(x);
  await keyboard.press("ArrowUp");
  await tab.sees("This is an earlier version.");
  await dragTo(x + width + 20);
  await keyboard.press("ArrowLeft");
  await tab.shows({ Moves: 4 });

  await slider.focus();
  await keyboard.press("ArrowLeft");
  await tab.sees("Version 4 of 5");
});

test("a watcher who presses an arrow key is told why nothing moves", async () => {
  const owner = Api.of(server, await api.newToken());
  const tab = await visitSession(server, await owner.create({ example: "walk-1" }));
  await tab.page.keyboard.press("ArrowUp");
  await tab.sees("You can only watch this session.");
});
