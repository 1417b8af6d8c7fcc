import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { Api } from "../support/api";
import { sql } from "../support/database";
import { eventually, times } from "../support/helpers";
import { launch, type Server } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { excuseConsoleErrors, PHONE, PLAIN_HTTP_HOST, visit } from "./browser";
import { expectWholeWords } from "./layout";
import type { Tab } from "./tab";

const PUBLIC = ["--trust-proxy"];
const { server } = sharedServer({ flags: PUBLIC });

/** The server as a classroom reaches it: over plain HTTP, and by a name that is not loopback. */
const onNetwork = ({ port }: Server) => ({ url: `http://${PLAIN_HTTP_HOST}:${port}` });

async function newPlayer(on = server) {
  const token = await Api.of(on).newToken();
  return { token, api: Api.of(on, token) };
}

function visitAs(token: string, on: { url: string }, path: string, options = {}) {
  const localStorage = [{ name: "puzzle-sessions.token", value: token }];
  const storageState = { cookies: [], origins: [{ origin: new URL(on.url).origin, localStorage }] };
  return visit(on, path, { storageState, ...options });
}

async function joinByApi(sessionId: string, name: string, on = server) {
  const { api } = await newPlayer(on);
  const query =
    "mutation ($sessionId: ID!, $name: String) { joinSession(sessionId: $sessionId, name: $name) { session { id } } }";
  return { api, id: (await api.send(query, { sessionId, name })).data.joinSession.session.id };
}

/** Reads the code from its pixels, as a camera does. */
async function scan({ page }: Tab) {
  const picture = await page.locator(".qr-code").last().screenshot();
  const side = 300;
  const pixels = await page.evaluate<string>(`(async () => {
    const bytes = Uint8Array.from(atob("${picture.toString("base64")}"), (byte) => byte.charCodeAt(0));
    const canvas = new OffscreenCanvas(${side}, ${side}).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, ${side}, ${side});
    return canvas.getImageData(0, 0, ${side}, ${side}).data.join();
  })()`);
  return jsQR(Uint8ClampedArray.from(JSON.parse(`[${pixels}]`)), side, side)?.data;
}

const rowsOf = ({ page }: Tab) =>
  page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("bdi, td")].map((cell) => cell.textContent)));
const lists = (tab: Tab, rows: string[][]) => eventually(async () => expect(await rowsOf(tab)).toEqual(rows));

async function downloadCsv(tab: Tab, button = "Download CSV") {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(button)]);
  return (await readFile(await download.path(), "utf8")).replaceAll(/"#\w{4}"/g, "TAG").split("\r\n");
}

async function join(tab: Tab, name: string) {
  await tab.page.locator(".join input").fill(name);
  await tab.page.keyboard.press("Enter");
  await tab.page.locator(".stage").waitFor();
}

test("a teacher and three students do a whole lesson with only the page, across a restart", async () => {
  excuseConsoleErrors(/WebSocket connection to .* failed|net::ERR_/);
  const own = await launch({ flags: PUBLIC });
  const school = onNetwork(own);
  const teacher = await visit(school, "/", { colorScheme: "dark" });
  await teacher.startExample("Claw");
  await teacher.press("Step");
  await teacher.page.getByRole("link", { name: "Invite" }).click();
  await teacher.sees("Nobody has joined yet.");
  const link = await scan(teacher);
  expect(link).toBe(await teacher.page.getByRole("textbox", { name: "Invitation link" }).inputValue());

  const ann = await visit(school, link);
  await ann.sees("The person who invited you will see your name and every move");
  expect(await ann.button("Join").isDisabled()).toBe(true);
  await join(ann, "Ann Lee");
  await ann.shows({ Moves: 0 });
  const bora = await visit(school, link, { ...PHONE, locale: "ko" });
  await bora.sees("초대한 사람은 내 이름과");
  await join(bora, "김보라");
  const joker = await visit(school, link);
  await join(joker, '=1+1;"<b>"');

  await ann.press("Play to the end");
  await bora.button("한 수 진행").tap();
  for (let moves = 0; moves < 8; moves++) await joker.press(/^Column 1:/);
  await lists(teacher, [
    ["Ann Lee", "4", "8", "Yes"],
    ["김보라", "0", "1", "No"],
    ['=1+1;"<b>"', "0", "8", "No"],
  ]);
  await teacher.sees("1 of 3 done");

  await own.kill();
  await teacher.isStatus("Offline");
  await bora.button("한 수 진행").tap();
  await own.restart();
  await eventually(async () => expect((await rowsOf(teacher))[1]).toEqual(["김보라", "0", "2", "No"]));
  await teacher.isStatus("Live");

  const borasSession = bora.sessionId;
  await bora.page.goto(link);
  await bora.shows({ "실행 횟수": 2 });
  expect(bora.sessionId).toBe(borasSession);

  await teacher.page.getByRole("link", { name: "김보라" }).click();
  await teacher.sees("Watching 김보라");
  await bora.button("끝까지 실행").tap();
  await teacher.shows({ "Dolls popped": 4, Moves: 8 });
  expect(await teacher.button("Step").count()).toBe(0);
  await teacher.page.getByRole("link", { name: "All participants" }).click();
  await teacher.sees("2 of 3 done");

  expect(await downloadCsv(teacher)).toEqual([
    '\ufeff"Name","Dolls popped","Moves","Done","Session"',
    '"Ann Lee",4,8,"Yes",TAG',
    '"김보라",4,8,"Yes",TAG',
    `"'=1+1;""<b>""",0,8,"No",TAG`,
    "",
  ]);

  await ann.page.goto(link.replace("/join/", "/lesson/"));
  await ann.sees("Only the player who owns a session can invite people to it");
  expect(await ann.page.getByText("김보라").count()).toBe(0);

  await teacher.page.getByRole("link", { name: "My board" }).click();
  await teacher.press("Delete");
  await teacher.sees("The table of its 3 participants will be gone too.");
  await teacher.press("Delete", teacher.dialog);
  await teacher.sees("Three puzzles, one move at a time");
  await bora.page.reload();
  await bora.shows({ "실행 횟수": 8 });
  expect(await bora.page.locator(".lesson-banner").count()).toBe(0);
});

test("a class of more than two pages is listed whole and live, as people leave too", async () => {
  const { token, api } = await newPlayer();
  const id = await api.create({ example: "walk-1" });
  const students = [];
  for (const name of times(201, String)) students.push(await joinByApi(id, name));
  const teacher = await visitAs(token, server, `/#/lesson/${id}`);
  const rows = times(201, (index) => [`${index}`, "0", "0", "No"]);
  await lists(teacher, rows);

  for (const index of [0, 100, 200]) {
    await students[index].api.call("playScript", { sessionId: students[index].id });
    rows[index] = [`${index}`, "17", "12", "Yes"];
  }
  await lists(teacher, rows);
  await students[5].api.call("deleteSession", { sessionId: students[5].id });
  rows.splice(5, 1);
  await lists(teacher, rows);
  await joinByApi(id, "Late");
  await lists(teacher, [...rows, ["Late", "0", "0", "No"]]);
  expect(await downloadCsv(teacher)).toHaveLength(1 + 201 + 1);
  expect(await teacher.page.getByText("leave out").count()).toBe(0);

  await api.call("deleteSession", { sessionId: id });
  await teacher.sees("This session does not exist, or has been deleted.");
});

test("a participant whose log is damaged is left out, and the table says so", async () => {
  let own = await launch({ flags: PUBLIC });
  const { token, api } = await newPlayer(own);
  const id = await api.create();
  const damaged = await joinByApi(id, "Ann", own);
  await damaged.api.call("playScript", { sessionId: damaged.id });
  await joinByApi(id, "Bora", own);
  const key = `(SELECT key FROM sessions WHERE id = '${damaged.id}')`;
  await sql(own.database, `UPDATE events SET payload = '{' WHERE session_key = ${key}`);
  own = await own.restart();

  const teacher = await visitAs(token, own, `/#/lesson/${id}`);
  await lists(teacher, [["Bora", "0", "0", "No"]]);
  await teacher.sees("The table and its file leave out 1 participant");
});

test("where WebSockets are blocked, the table still follows the class", async () => {
  const { token, api } = await newPlayer();
  const id = await api.create({ warehouse: { storage: ["AB"] } });
  const teacher = await visitAs(token, server, "/");
  await teacher.page.routeWebSocket(/graphql/, (socket) => socket.close());
  await teacher.page.goto(new URL(`/?blocked#/lesson/${id}`, server.url).href);
  await teacher.isStatus("Delayed");
  const student = await joinByApi(id, "Ann");
  await student.api.call("play", { sessionId: student.id, moves: ["Z"] });
  await lists(teacher, [["Ann", "2", "1", "No"]]);
  await student.api.call("play", { sessionId: student.id, moves: ["A", "B"] });
  await lists(teacher, [["Ann", "0", "3", "Yes"]]);
});

describe.each([
  ["en", "Download CSV", '\ufeff"Name","Containers left"'],
  ["ko", "CSV 내려받기", '\ufeff"이름","남은 컨테이너"'],
])("on a narrow phone (%s)", (locale, download, header) => {
  const phone = { ...PHONE, viewport: { width: 360, height: 640 }, locale };

  async function expectReadable(tab: Tab) {
    await expectWholeWords(tab);
    expect(await tab.page.locator(".scroller").evaluate((page) => page.scrollWidth - page.clientWidth)).toBe(0);
    await tab.expectAccessible();
  }

  test("each screen fits, and a participant always sees that they are watched", async () => {
    const { token, api } = await newPlayer();
    const id = await api.create({ example: "warehouse-1" });
    const student = await visit(onNetwork(server), `/#/join/${id}`, phone);
    await student.page.locator(".join").waitFor();
    await expectReadable(student);
    await join(student, "김보라");
    await expectReadable(student);
    await student.page.locator(".credit").scrollIntoViewIfNeeded();
    const screen = await student.page.locator(".scroller").boundingBox();
    expect((await student.page.locator(".lesson-banner").boundingBox()).y).toBeCloseTo(screen.y, 0);

    const teacher = await visitAs(token, onNetwork(server), `/#/lesson/${id}`, phone);
    await teacher.sees("김보라");
    await expectReadable(teacher);
    expect((await downloadCsv(teacher, download))[0]).toContain(header);
  });
});

test.each([
  ["a phone", PHONE, ".scoreboard", "Keep your key"],
  ["a phone, in Korean", { ...PHONE, locale: "ko" }, ".scoreboard", "키 보관하기"],
  ["a laptop", { viewport: { width: 1280, height: 720 } }, ".stage", "Keep your key"],
])("on %s, a student is offered their new key with nothing covered or cut", async (_, device, lowest, offer) => {
  const id = await (await newPlayer()).api.create({ example: "walk-1" });
  const student = await visit(onNetwork(server), `/#/join/${id}`, device);
  await join(student, "Ann");
  const { page } = student;
  await page.locator(".connection.live").waitFor();
  const [screen, part] = [await page.locator(".scroller").boundingBox(), await page.locator(lowest).boundingBox()];
  expect(part.y + part.height).toBeLessThanOrEqual(screen.y + screen.height);
  await student.expectAccessible();

  await page.getByText(offer).click();
  await student.press(/^(Copy|복사)$/);
  await page.getByText(offer).waitFor({ state: "detached" });
  expect(await page.locator(".player bdi").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test("a narrow phone's masthead holds the offer beside unsaved moves and the status", async () => {
  excuseConsoleErrors(/net::ERR_/);
  const id = await (await newPlayer()).api.create();
  const student = await visit(server, `/#/join/${id}`, { ...PHONE, viewport: { width: 360, height: 640 } });
  await join(student, "Ann");
  await student.page.route(/graphql/, (route) => route.abort());
  await student.button("Step").tap();
  await student.isStatus("Offline");
  await student.sees("1 unsaved");
  expect(await student.page.locator(".masthead").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
});

test("with sign-up closed, joining asks for the student's key and goes on once it is entered", async () => {
  const [teacher, student] = [await newPlayer(), await newPlayer()];
  const id = await teacher.api.create();
  const closed = await launch({ database: server.database, flags: [...PUBLIC, "--no-sign-up"] });
  const tab = await visit(closed, `/#/join/${id}`);
  await tab.page.getByLabel("Your name").fill("Ann");
  await tab.press("Join");
  await tab.press("Enter a key");
  await tab.dialog.getByRole("textbox").fill(student.token);
  await tab.page.keyboard.press("Enter");
  await tab.sees("Your host can see your name and moves.");
  expect((await student.api.call("sessions", {}, "nodes { id }")).nodes).toEqual([{ id: tab.sessionId }]);
});

describe("an invitation that a class could not use says what to do", () => {
  test("on a local server", async () => {
    const tab = await visit(await launch());
    await tab.startExample("Claw");
    await tab.page.getByRole("link", { name: "Invite" }).click();
    await tab.sees("npx puzzle-sessions --host 0.0.0.0");
    expect(await tab.page.locator(".qr-code").count()).toBe(0);
  });

  test("when the page was opened at a loopback address", async () => {
    const { token, api } = await newPlayer();
    const id = await api.create();
    const tab = await visitAs(token, server, `/#/lesson/${id}`);
    await tab.sees("This page’s address works only on this computer.");
    await tab.page.getByLabel("Address for the class").fill(PLAIN_HTTP_HOST);
    await tab.press("Enlarge");
    expect(await scan(tab)).toBe(`${onNetwork(server).url}/#/join/${id}`);
  });

  test("when the session is a guest's", async () => {
    const open = await launch({ flags: [...PUBLIC, "--guests"] });
    const tab = await visit(open, `/#/lesson/${await Api.of(open).create()}`);
    await tab.press("Invite to a copy of my own");
    await tab.sees("Nobody has joined yet.");
  });
});
