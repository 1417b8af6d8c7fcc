import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { Tab } from "./tab";

/** Leads to this machine, yet is no secure context to the browser, like a server on a classroom's network. */
export const PLAIN_HTTP_HOST = "puzzles.test";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

function findChromium() {
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("The browser tests need chromium on PATH.");
  return found;
}

let browser: Browser;
const ownBrowsers: BrowserContext[] = [];
let complaints: string[] = [];
let excused: RegExp[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
});
afterAll(() => browser?.close());

/** Every test also checks that nothing was logged as an error, and that no other host was asked for anything. */
afterEach(async () => {
  await Promise.all([...browser.contexts(), ...ownBrowsers.splice(0)].map((context) => context.close()));
  const unexcused = complaints.filter((complaint) => !excused.some((pattern) => pattern.test(complaint)));
  [complaints, excused] = [[], []];
  expect(unexcused).toEqual([]);
});

/** For a test that makes requests fail on purpose, which Chromium itself logs. */
export function excuseConsoleErrors(pattern: RegExp) {
  excused.push(pattern);
}

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Opens an address of a server as a new person, with nothing stored. */
export async function visit(server: { url: string }, path = "/", options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ locale: "en-US", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(60_000);

  const checkHost = (url: string) => new URL(url).host === new URL(server.url).host || complaints.push(`Asked ${url}`);
  context.on("request", (request) => request.url().startsWith("http") && checkHost(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  context.on("console", (message) => {
    if (message.type() === "error") complaints.push(`${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (thrown) => complaints.push(`${thrown.error()}`));

  return Tab.open(context, new URL(path, server.url).href);
}

/** Opens /health, where a test can set up the browser's storage before the page first loads. */
export function visitBeforePage(server: { url: string }, options?: BrowserContextOptions) {
  excuseConsoleErrors(/favicon\.ico/);
  return visit(server, "/health", options);
}

/** Starts a browser of its own, which keeps what it stores in the folder `profile`. */
export async function startBrowser(profile: string) {
  const options = { executablePath: findChromium(), args: OFFLINE_FLAGS, locale: "en-US" };
  const context = await chromium.launchPersistentContext(profile, options);
  context.setDefaultTimeout(60_000);
  ownBrowsers.push(context);
  return context;
}

/** Opens a session, and waits until its board is drawn. */
export async function visitSession(server: { url: string }, id: string, options?: BrowserContextOptions) {
  const tab = await visit(server, `/#/session/${id}`, options);
  await tab.page.locator(".stage").waitFor();
  await tab.page.locator(".connection.live").waitFor();
  return tab;
}
