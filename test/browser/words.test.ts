import { launch } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { PHONE, visit, visitSession } from "./browser";
import { FaultyProxy } from "./proxy";
import type { Tab } from "./tab";

const { server, api } = sharedServer();

const alertOf = (tab: Tab) => tab.page.getByRole("alert").textContent();

test("in Korean, each fault of a pasted text has words of its own, and a limit says what is limited", async () => {
  const tab = await visit(server, "/", { locale: "ko-KR" });
  for (const [text, cause] of [
    ['\n\n["AB","BA", ["A"], 3', "3번째 줄: 괄호의 짝이 맞지 않습니다."],
    ["[[0,1],[2,1]], [1,,2]", "쉼표가 빠졌거나 겹쳤습니다."],
    ["[[0,1],[2,1]], [1, ...]", "줄임표 없이 값을 모두 적어 주세요."],
    ['["AB","BA], ["A"], 2', "따옴표의 짝이 맞지 않습니다."],
    ["[[0,1],[2,1]], [1.5]", "소수점 없이"],
    ["2 3\nABC\nBAC\n3\nA BB", "4번째 줄: 적어 둔 개수와"],
    ["3 2\nAB\nBA", "크기를 적은 줄이"],
    ['["AB","A"], ["A"], 3', "2행: 첫 행과 길이가 다릅니다"],
    ["[[0,1],[2,-1]], [1]", "2행 2열: 쓸 수 없는 값입니다"],
    ["[[1,1,3,3]], 2, 2, 1, 1", "(2, 2): 캐릭터와 아이템은"],
    [`["${"A".repeat(201)}"], ["A"]`, "격자는 200행 200열을 넘을 수 없습니다."],
    [`[[0,1],[2,1]], [${Array(10_001).fill(1)}]`, "스크립트는 10,000수를 넘을 수 없습니다."],
    ["[[1,1,3,10001]], 1, 1, 3, 1", "좌표는 0 이상 10,000 이하여야 합니다."],
    ['["AB","BA"], ["A"]\n'.repeat(101), "퍼즐은 100개까지입니다."],
  ]) {
    await tab.page.getByRole("textbox").fill(text);
    await tab.press("정답 확인");
    expect(await alertOf(tab)).toContain(cause);
  }
});

test("a file that is no session is refused in the page's words, until the next action", async () => {
  await api.create();
  const tab = await visit(server);
  await tab.page
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/json", buffer: Buffer.from("{") });
  expect(await alertOf(tab)).toBe("That file is not an exported session, or has been changed since.");
  await tab.rename("Renamed");
  await tab.sees("Renamed");
  expect(await tab.page.getByRole("alert").count()).toBe(0);
});

test("a move that the server forbids names no mutation", async () => {
  const proxy = await FaultyProxy.before(server);
  const tab = await visitSession(proxy, await api.create());
  proxy.harm(/^Play$/, { refuse: "FORBIDDEN" });
  await tab.press("Step");
  expect(await alertOf(tab)).toMatch(/: 1\. You are not allowed to do that\.$/);
});

test("a full database tells a visitor who owns nothing whom to turn to", async () => {
  const full = await launch({ flags: ["--max-database-size", "0.001"] });
  const tab = await visit(full);
  await tab.press("Example 5");
  expect(await alertOf(tab)).toBe("The server’s storage is full. Tell whoever runs the server.");
  await tab.page.close();
  await full.kill();
});

test("a phone's heading and the delete dialog show the tag", async () => {
  const id = await api.create();
  const tab = await visitSession(server, id, PHONE);
  await tab.page
    .locator(".heading")
    .getByText(`#${id.slice(0, 4)}`)
    .waitFor();
  await tab.press("Delete");
  await tab.dialog.getByText(`#${id.slice(0, 4)}`).waitFor();
});

test.each(["/#/sessions/abc", "/#/session/", "/#help", "/no/such/page"])("%s is said to be unknown", async (path) => {
  const tab = await visit(server, path);
  await tab.sees("This page does not know that address.");
  await tab.page.getByRole("link", { name: "All puzzles and sessions" }).click();
  await tab.button("Example 5").waitFor();
});

test.each([
  ["en", { returned: "<b>5</b> & more" }, "The right answer is 4. Your solution returned <b>5</b> & more"],
  ["en", { threw: "IndexError: at 3?" }, "The right answer is 4. Your solution failed with IndexError: at 3?"],
  ["ko", { timeout: "10" }, "정답은 4입니다. 내 풀이는 10초 안에 끝나지 않았습니다."],
])("check's link says what the solution did, to the script's end (%s, %j)", async (locale, parameters, said) => {
  const sessionId = await api.create();
  await api.call("playScript", { sessionId });
  const tab = await visitSession(server, `${sessionId}?${new URLSearchParams(parameters)}`, { locale });
  expect(await tab.page.locator(".fault").textContent()).toBe(said);
  expect(await tab.page.locator(".verdict").count()).toBe(0);
});

test("what the solution did is still said when the session is opened again, and in its fork", async () => {
  const sessionId = await api.create(undefined, { title: "Faulty" });
  await api.call("playScript", { sessionId });
  const tab = await visitSession(server, `${sessionId}?returned=0`);
  await tab.page.getByRole("link", { name: "Puzzle Sessions" }).click();
  await tab.page.getByRole("link", { name: "Faulty" }).click();
  await tab.sees("Your solution returned 0");
  await tab.press("Fork from here");
  await tab.sees("(fork of");
  await tab.page.reload();
  await tab.sees("Your solution returned 0");
  expect(await tab.page.locator(".verdict").count()).toBe(0);

  await tab.page.goto(new URL(`/#/session/${await api.create()}`, server.url).href);
  await tab.shows({ Moves: 0 });
  expect(await tab.page.locator(".fault").count()).toBe(0);
});
