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
  await tab.sees(/Warehouse · Answer 2\s*Expected 2: the same/);
  await tab.sees(/Claw · Answer 2\s*Expected 4: different/);
  await tab.sees("The board is 2 × 2.");
  await tab.sees(/That input cannot be used.*Row 2 of storage/);
  await tab.expectAccessible();

  await tab.button("Play").last().click();
  await tab.shows({ "Dolls popped": 0, Answer: 2 });
  await tab.sees("The board is 2 × 2.");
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
  const links = (tab: Tab) => tab.region("Saved sessions").getByRole("link");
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
