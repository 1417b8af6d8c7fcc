import { Api } from "../support/api";
import { eventually, times } from "../support/helpers";
import { launch, type Server } from "../support/server";
import { visit } from "./browser";
import type { Tab } from "./tab";

let server: Server;
beforeEach(async () => void (server = await launch()));
afterEach(() => server.kill());

async function paste(tab: Tab, text: string) {
  await tab.page.getByRole("textbox").fill(text);
  await tab.press("Solve");
}

test("a paste shows each answer beside its expectation, its warnings and its refusals, and can be played", async () => {
  const tab = await visit(server);
  await paste(tab, '["AB","BA"], ["A"], 2\n[[0,1],[2,1]], [2,2], 4\n["AB","A"], ["A"], 3');
  await tab.sees(/Warehouse · 2 × 2, 1 request\s*Answer 2\s*Expected 2: the same/);
  await tab.sees(/Claw · 2 × 2, 2 moves\s*Answer 2\s*Expected 4: different/);
  await tab.sees("The board is 2 × 2.");
  await tab.sees(/That input cannot be used.*Row 2 of storage/);
  await tab.expectAccessible();

  await tab.button("Play").last().click();
  await tab.shows({ "Dolls popped": 0, Answer: 2 });
  await tab.sees("The board is 2 × 2.");
});

test.each([
  ["en", "Solve", /Walk · 1 rectangle\s*Answer 2\s*No expected answer was found/],
  ["ko", "정답 확인", /아이템 줍기 · 직사각형 1개\s*정답 2\s*기댓값을 찾지 못했습니다/],
])("a paste says what was read, and that it held no expected answer (%s)", async (locale, solve, said) => {
  const tab = await visit(server, "/", { locale });
  await tab.page.getByRole("textbox").fill("[[1,1,3,3]], 1, 1, 3, 1");
  await tab.press(solve);
  await tab.sees(said);
});

test.each(['["AB","BA"], ["A"], 2', "no puzzle"])("what Solve makes of %s comes into view", async (text) => {
  const tab = await visit(server, "/", { viewport: { width: 1280, height: 800 } });
  await paste(tab, text);
  const result = tab.page.getByText(/Answer 2|That input cannot be used/);
  await eventually(async () => {
    const { y, height } = await result.boundingBox();
    expect(y + height).toBeLessThan(800);
  });
});

test("a puzzle is generated", async () => {
  const tab = await visit(server);
  await tab.page.getByRole("radio", { name: "Claw" }).check();
  await tab.page.getByRole("radio", { name: "Large" }).check();
  await tab.page.getByLabel("Include a script").uncheck();
  await tab.press("Generate");
  await tab.button(/^Column 30:/).waitFor();
  await tab.sees("free play");
  expect(await tab.page.getByRole("term").allTextContents()).toEqual(["Dolls popped", "Moves"]);
});

test("a saved session is renamed, exported, deleted, imported and resumed", async () => {
  const api = Api.of(server);
  await api.call("playScript", { sessionId: await api.create(), count: 3 });
  const tab = await visit(server);

  await tab.press("Rename");
  await tab.dialog.getByRole("textbox").fill("Tuesday");
  await tab.expectAccessible();
  await tab.page.keyboard.press("Enter");
  await tab.sees("Tuesday");

  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export")]);
  expect(download.suggestedFilename()).toBe("Tuesday.json");
  await tab.delete();
  await tab.sees("Nothing yet.");

  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Import")]);
  await chooser.setFiles(await download.path());
  await tab.shows({ Moves: 3 });
  await tab.page.getByRole("link", { name: "Puzzle Sessions" }).click();
  await tab.page.getByRole("link", { name: "Tuesday" }).click();
  await tab.shows({ Moves: 3 });
});

test("a long list of sessions comes a page at a time", async () => {
  const api = Api.of(server);
  await api.create(undefined, { title: "The oldest" });
  await Promise.all(times(20, () => api.create()));
  const tab = await visit(server);
  await tab.press("Show more");
  await tab.sees("The oldest");
  expect(await tab.region("Saved sessions").getByRole("listitem").count()).toBe(21);
});

test("titles and pasted text stay text, under a policy that allows nothing inline", async () => {
  const markup = `<img src=x onerror="alert(1)"><b>bold</b>${"W".repeat(150)}`;
  await Api.of(server).create(undefined, { title: markup });
  const tab = await visit(server, "/", { viewport: { width: 360, height: 640 } });
  const injected = tab.page.locator("main :is(img, b)");

  await paste(tab, '["A"], ["<b>bold</b>"]');
  await tab.page.getByRole("alert").getByText("<b>bold</b>").waitFor();
  await tab.sees(markup);
  expect(await injected.count()).toBe(0);
  await tab.expectNoSidewaysScroll();

  await tab.page.getByRole("link", { name: markup }).click();
  await tab.page.getByRole("heading", { name: markup }).waitFor();
  expect(await injected.count()).toBe(0);
  await tab.expectNoSidewaysScroll();

  const policy = (await fetch(new URL("/", server.url))).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain("unsafe");
});

test("a Korean browser gets Korean, with the server's message as the detail", async () => {
  const tab = await visit(server, "/", { locale: "ko-KR" });
  expect(await tab.page.locator("html").getAttribute("lang")).toBe("ko");
  await tab.page.getByRole("textbox").fill('[[0,1],[2,1]], [2,2], 2\n["AB","A"], ["A"], 3');
  await tab.press("정답 확인");
  await tab.sees("기댓값 2: 일치");
  await tab.sees("케이스 2 · 2번째 줄");
  await tab.sees(/격자 크기가 문제의 제한사항을 벗어납니다.*The board is 2 × 2/);
  await tab.sees(/입력이 올바르지 않습니다.*Row 2 of storage/);
  await tab.press("풀어 보기");
  await tab.press("끝까지 실행");
  await tab.shows({ "터뜨린 인형": 2, 정답: 2 });
});

test("a paste, its numbered results and the generator's choices survive Play and Back", async () => {
  const tab = await visit(server);
  const text = '["AB","BA"], ["A"], 2\n\n[[0,1],[2,1]], [2,2], 2';
  await tab.page.getByRole("radio", { name: "Walk" }).check();
  expect(await tab.page.getByLabel("Include a script").count()).toBe(0);
  await paste(tab, text);
  await tab.sees("Case 2 · line 3");
  await tab.button("Play").last().click();
  await tab.page.getByRole("heading", { name: "Claw · Pasted case 2" }).waitFor();

  await tab.page.goBack();
  await tab.sees("Case 1 · line 1");
  expect(await tab.page.getByRole("textbox").inputValue()).toBe(text);
  expect(await tab.page.getByRole("radio", { name: "Walk" }).isChecked()).toBe(true);
});

describe("the saved list", () => {
  const links = (tab: Tab) => tab.page.locator(".saved").getByRole("link");
  const lists = (tab: Tab, titles: string[]) =>
    eventually(async () => expect(await links(tab).allTextContents()).toEqual(titles));

  test("is searched and filtered, tells equal titles apart, and names an invisible title by its puzzle", async () => {
    const api = Api.of(server);
    await api.create(undefined, { title: "\u200b\u3164" });
    await api.create({ example: "walk-1" }, { title: "Homework" });
    await api.create(undefined, { title: "Homework" });
    const twin = await api.create(undefined, { title: "Homework" });
    const tab = await visit(server);
    await lists(tab, ["Homework", "Homework", "Homework", "Claw"]);
    await tab.sees(`#${twin.slice(0, 4)}`);

    await tab.page.getByRole("searchbox").fill("WORK");
    await lists(tab, ["Homework", "Homework", "Homework"]);
    await tab.page.getByRole("combobox").selectOption("Walk");
    await lists(tab, ["Homework"]);
    await tab.page.getByRole("searchbox").fill("%");
    await tab.sees("No session matches.");
  });

  test.each([
    ["en", "Warehouse", "ware"],
    ["ko", "창고", "창고"],
  ])("finds a session by its tag, and an untitled one by its puzzle's name (%s)", async (locale, name, typed) => {
    const api = Api.of(server);
    await api.create({ example: "warehouse-1" });
    await api.create(undefined, { title: `${name} 2` });
    const tagged = await api.create({ example: "warehouse-1" }, { title: "Homework" });
    const tab = await visit(server, "/", { locale });
    await lists(tab, ["Homework", `${name} 2`, name]);
    await tab.page.getByRole("searchbox").fill(typed);
    await lists(tab, [`${name} 2`, name]);
    await tab.page.getByRole("searchbox").fill(`#${tagged.slice(0, 4)}`);
    await lists(tab, ["Homework"]);
  });

  test("is searched for a Korean syllable that is still being typed, and the click that ends it opens its row", async () => {
    const window = await Api.of(server).create(undefined, { title: "창문" });
    await Api.of(server).create(undefined, { title: "창가" });
    const tab = await visit(server);
    await lists(tab, ["창가", "창문"]);
    await tab.page.getByRole("searchbox").focus();
    const keyboard = await tab.page.context().newCDPSession(tab.page);
    const compose = (text: string) =>
      keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await compose("창");
    await keyboard.send("Input.insertText", { text: "창" });
    for (const text of ["ㅁ", "무", "문"]) await compose(text);
    await lists(tab, ["창문"]);
    await links(tab).click({ delay: 300 });
    await tab.shows({ Moves: 0 });
    expect(tab.sessionId).toBe(window);
  });

  test("follows what is made, renamed and deleted elsewhere, on its later pages too", async () => {
    const api = Api.of(server);
    const oldest = await api.create(undefined, { title: "The oldest" });
    const [other] = await Promise.all(times(21, () => api.create()));
    const tab = await visit(server);
    await tab.press("Show more");
    const others = Array(20).fill("Claw");
    await lists(tab, [...others, "Claw", "The oldest"]);
    await api.call("deleteSession", { sessionId: oldest });
    await lists(tab, [...others, "Claw"]);
    await api.create(undefined, { title: "New" });
    await lists(tab, ["New", "Claw", ...others]);
    await api.call("renameSession", { sessionId: other, title: "Renamed" });
    await lists(tab, ["Renamed", "New", ...others]);
    await api.call("playScript", { sessionId: other, count: 2 });
    await tab.sees("3 events");
  });

  test("keeps its place on Back", async () => {
    const api = Api.of(server);
    await api.create(undefined, { title: "The oldest" });
    await Promise.all(times(25, () => api.create()));
    const tab = await visit(server);
    await tab.press("Show more");
    const oldest = links(tab).filter({ hasText: "The oldest" });
    await oldest.hover();
    const place = await oldest.boundingBox();
    await oldest.click();
    await tab.shows({ Moves: 0 });
    await tab.page.goBack();
    expect(await oldest.boundingBox()).toEqual(place);
  });

  test("moves the focus to the next entry after a delete, and to its heading after the last", async () => {
    for (const title of ["First", "Second"]) await Api.of(server).create(undefined, { title });
    const tab = await visit(server);
    for (const focused of ["First", "Saved sessions"]) {
      await tab.delete(tab.region("Saved sessions").getByRole("listitem").first());
      await eventually(async () => expect(await tab.page.locator(":focus").allTextContents()).toEqual([focused]));
    }
  });
});
