import type { Locator } from "playwright-core";
import { eventually } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { PHONE, visit, visitSession } from "./browser";
import { expectWholeWords } from "./layout";
import { FaultyProxy } from "./proxy";
import type { Tab } from "./tab";

const { server, api } = sharedServer();

const LAPTOP = { viewport: { width: 1280, height: 720 } };
const KINDS = ["WAREHOUSE", "CLAW", "WALK"];

const openLargest = async (kind: string, device: object) =>
  visitSession(server, await api.create({ random: { kind, size: "LARGE", seed: 1 } }), device);

async function expectWithin(inner: Locator, outer: Locator) {
  const [box, frame] = [await inner.boundingBox(), await outer.boundingBox()];
  const overhangs = [
    frame.x - box.x,
    box.x + box.width - frame.x - frame.width,
    frame.y - box.y,
    box.y + box.height - frame.y - frame.height,
  ];
  expect(Math.max(...overhangs)).toBeLessThan(1);
}

/** A label stands for its checkbox, and a list entry's summary for its link. */
async function expectFingerSized({ page }: Tab) {
  const targets = page.locator(
    "button, select, summary, textarea, .summary, .checkbox, input:not([type=checkbox]), a:not(.summary a)",
  );
  const small = await targets
    .filter({ visible: true })
    .evaluateAll((all) =>
      all
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML),
    );
  expect(small).toEqual([]);
}

describe.each([
  ["a laptop", LAPTOP],
  ["a phone", PHONE],
])("on %s", (_, device) => {
  test.each(KINDS)(
    "the largest original %s is on screen whole, with its controls and a move's result",
    async (kind) => {
      const tab = await openLargest(kind, device);
      await (device === PHONE ? tab.button("Step").tap() : tab.press("Step"));
      await tab.shows({ Moves: 1 });
      const [screen, scroller] = [tab.page.locator(".scroller"), tab.page.locator(".board-scroller")];
      await eventually(() => expectWithin(scroller.locator("> *"), scroller));
      for (const part of [".board-scroller", ".scoreboard", ".controls"])
        await expectWithin(tab.page.locator(part), screen);
      expect((await scroller.boundingBox()).height).toBeGreaterThan(230);
      expect(await screen.evaluate((element) => element.scrollTop)).toBe(0);
      if (device === PHONE) await expectFingerSized(tab);

      await tab.page.locator(".scrubber").evaluate((scrubber) => scrubber.scrollIntoView({ block: "nearest" }));
      for (const part of [".board-scroller", ".scoreboard", ".scrubber"])
        await expectWithin(tab.page.locator(part), screen);
    },
  );
});

test.each([
  { width: 360, height: 560 },
  { width: 844, height: 360 },
])("a 50 × 50 warehouse is whole at $width × $height, beside its controls", async (viewport) => {
  const tab = await openLargest("WAREHOUSE", { ...PHONE, viewport });
  const [screen, scroller] = [tab.page.locator(".scroller"), tab.page.locator(".board-scroller")];
  await eventually(() => expectWithin(tab.page.locator(".floor"), scroller));
  for (const part of [".stage", ".controls"]) await expectWithin(tab.page.locator(part), screen);
});

describe.each([
  ["a laptop", { viewport: { width: 1366, height: 768 } }],
  ["a phone", PHONE],
])("on %s, no control moves", (_, device) => {
  test.each(KINDS)("while a %s is played, scrubbed, and cut off from its server", async (kind) => {
    const proxy = await FaultyProxy.before(server);
    const tab = await visitSession(proxy, await api.create({ random: { kind, size: "MEDIUM", seed: 1 } }), device);
    const controls = tab.page.locator(".play-area :is(button, input)");
    const places = () => controls.evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
    const before = await places();

    proxy.harm(/./, "cut");
    for (const button of ["Redo", ...Array(8).fill("Step"), "Play to the end", ...Array(4).fill("Earlier version")]) {
      await tab.button(button).dispatchEvent("click");
      expect(await places()).toEqual(before);
    }
    await tab.sees("Trying again…");
    expect(await places()).toEqual(before);
  });
});

describe.each(["en", "ko"])("on a phone (%s)", (locale) => {
  const NARROW = { ...PHONE, viewport: { width: 360, height: 560 }, locale };

  test("the longest sentence of the first example is read whole, with no scrolling", async () => {
    const sessionId = await api.create({ example: "warehouse-1" });
    await api.call("playScript", { sessionId });
    const { page } = await visitSession(server, sessionId, { ...PHONE, locale });
    await expectWithin(page.locator(".sentence"), page.locator(".news"));
    await expectWithin(page.locator(".news"), page.locator(".scroller"));
  });

  test.each(["warehouse-1", "claw-1", "walk-1"])("no word of %s is broken or cut short at 360 px", async (example) => {
    const tab = await visitSession(server, await api.create({ example }), NARROW);
    await expectWholeWords(tab);
    await tab.expectNoSidewaysScroll();
  });

  test("a sentence that has to scroll shows that it does, until its end is in view", async () => {
    const sessionId = await api.create({ example: "warehouse-1" });
    await api.call("playScript", { sessionId });
    const { page } = await visitSession(server, sessionId, { ...NARROW, viewport: { width: 280, height: 700 } });
    const news = page.locator(".news");
    const hasShadow = async () => {
      const shown = await news.screenshot();
      await news.evaluate((element) => (element.style.background = "none"));
      const plain = await news.screenshot();
      await news.evaluate((element) => (element.style.background = ""));
      return !shown.equals(plain);
    };
    expect(await hasShadow()).toBe(true);
    await news.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    expect(await hasShadow()).toBe(false);
  });

  test("the walk's plot has room at 360 px", async () => {
    const { page } = await visitSession(server, await api.create({ example: "walk-1" }), NARROW);
    await expectWithin(page.locator(".plot"), page.locator(".board-scroller"));
    expect((await page.locator(".plot").boundingBox()).width).toBeGreaterThan(210);
  });
});

test.each(["warehouse-1", "claw-1", "walk-1"])("a finger follows the hints of %s in one place", async (example) => {
  const tab = await visitSession(server, await api.create({ example }), PHONE);
  const place = await tab.button("Show a hint").boundingBox();
  for (const Moves of [1, 2, 3]) {
    for (const name of ["Show a hint", /^Play (?!to the end)/]) {
      expect(await tab.button(name).boundingBox()).toEqual(place);
      await tab.press(name);
    }
    await tab.shows({ Moves });
  }
  const screen = tab.page.locator(".scroller");
  for (const part of [tab.page.locator(".stage"), tab.button("Show a hint")]) await expectWithin(part, screen);
});

describe("zoomed in, the view follows the scripted move", () => {
  async function zoomed(puzzle: object) {
    const tab = await visitSession(server, await api.create(puzzle), PHONE);
    for (let doublings = 0; doublings < 2; doublings++) await tab.button("Zoom in").tap();
    const scroller = tab.page.locator(".board-scroller");
    expect(await scroller.evaluate((element) => element.scrollWidth / element.clientWidth)).toBeGreaterThan(2);
    return { tab, sees: (part: string) => eventually(() => expectWithin(tab.page.locator(part), scroller)) };
  }

  test("in the warehouse", async () => {
    const storage = [`A${"C".repeat(49)}`, ...Array(48).fill("C".repeat(50)), `${"C".repeat(49)}B`];
    const { tab, sees } = await zoomed({ warehouse: { storage, requests: ["B", "A"] } });
    for (const Moves of [1, 2]) {
      await tab.button("Step").tap();
      await tab.shows({ Moves });
      await sees(".floor .taken path");
    }
  });

  test("in the claw", async () => {
    const board = Array(30).fill(Array(30).fill(1));
    const { tab, sees } = await zoomed({ claw: { board, moves: [1, 30, 2] } });
    for (const Moves of [1, 2]) {
      await tab.button("Step").tap();
      await tab.shows({ Moves });
      await sees(".column.next .doll:first-child");
    }
  });
});

describe("by touch", () => {
  test("a preview is cleared by its button, and by the move", async () => {
    const tab = await visitSession(server, await api.create({ example: "warehouse-1" }), PHONE);
    const aimed = tab.page.locator(".floor .aimed");
    await tab.button(/^Forklift A/).tap();
    await aimed.waitFor();
    await tab.button("Clear the preview").tap();
    await aimed.waitFor({ state: "detached" });

    await tab.button(/^Forklift A/).tap();
    await tab.sees("Tap again to play it.");
    await tab.button(/^Forklift A/).tap();
    await tab.shows({ "Containers left": 15, Moves: 1 });
    expect(await aimed.count()).toBe(0);
  });

  test("a narrow column is picked by its button", async () => {
    const tab = await openLargest("CLAW", PHONE);
    await tab.page.locator(".column").nth(19).tap();
    await tab.page.locator(".preview").getByText("Column 20:").waitFor();
    await tab.button(/^Column 20:/).tap();
    await tab.shows({ Moves: 1 });
    await tab.hasSaved();
    expect(await api.read(tab.sessionId, "state { playedMoves }")).toEqual({ state: { playedMoves: ["20"] } });
    await tab.expectAccessible();
  });

  test("a failure covers no control", async () => {
    const tab = await visitSession(server, await api.create({ example: "walk-1" }), PHONE);
    await tab.button("Up").tap();
    await tab.page.keyboard.press("ArrowLeft");
    await tab.page.getByRole("alert").waitFor();
    const [controls, alert] = [
      await tab.page.locator(".controls").boundingBox(),
      await tab.page.getByRole("alert").boundingBox(),
    ];
    expect(controls.y + controls.height).toBeLessThanOrEqual(alert.y);
  });

  test("all on the start page is as large as a finger", async () => {
    await api.create();
    const tab = await visit(server, "/", PHONE);
    await tab.button("Example 5").waitFor();
    await tab.button("Rename").first().waitFor();
    await expectFingerSized(tab);
  });
});

test.each(["/session/ID", "/session/ID/", "/session/ID.", "/#/session/ID.", "/#/session/ID/"])(
  "the link %s opens the session",
  async (path) => {
    const tab = await visit(server, path.replace("ID", await api.create()));
    await tab.shows({ Moves: 0 });
  },
);

test.each([
  ["/graphiql/", "/graphiql"],
  ["/graphiql.", "/graphiql"],
  ["/session/", "/"],
  ["/session/abc/?from=chat", "/#/session/abc"],
  ["/session///elsewhere.test", "/"],
])("%s leads to %s, behind a proxy that adds a path too", async (path, page) => {
  const { headers } = await fetch(new URL(path, server.url), { redirect: "manual" });
  expect(new URL(headers.get("location"), `http://127.0.0.1/class${path}`).href).toBe(`http://127.0.0.1/class${page}`);
});
