import { Api } from "../support/api";
import type { Tab } from "./tab";

export const PUBLIC = ["--public-url", "http://127.0.0.1"];

export async function playerWith(server: { url: string }, title: string, puzzle?: object) {
  const { token: key, player } = await Api.of(server).call("createPlayer", {}, "token player { id }");
  return { key, name: `Player #${player.id.slice(0, 4)}`, id: await Api.of(server, key).create(puzzle, { title }) };
}

export async function keyOf(tab: Tab) {
  await tab.press(/^Your key/);
  const key = await tab.dialog.getByRole("textbox", { name: "Your key" }).inputValue();
  await tab.press("Close");
  return key;
}

export async function enter(tab: Tab, key: string) {
  await tab.dialog.getByLabel("Paste a key").fill(key);
  await tab.press("Use this key");
}

export async function signIn(tab: Tab, key: string) {
  await tab.press(/^Your key/);
  await enter(tab, key);
  await tab.dialog.waitFor({ state: "detached" });
}

export async function confirmReplace(tab: Tab) {
  await tab.press(/^Your key/);
  await tab.press("Replace");
  await tab.press("Replace the key");
}

/** Closes every dialog, the innermost first. */
export async function closeDialogs(tab: Tab) {
  while ((await tab.dialog.count()) > 0) await tab.page.keyboard.press("Escape");
}

export async function signOut(tab: Tab) {
  await tab.press(/^Your key/);
  await tab.press("Sign out");
  await tab.press("Forget the key");
  await closeDialogs(tab);
}

export function isNamed(tab: Tab, name: string) {
  return tab.page.locator(".player bdi").getByText(name, { exact: true }).waitFor();
}

export function storageOf({ page }: Tab) {
  return page.evaluate<string>("JSON.stringify([localStorage, sessionStorage])");
}

/** Makes every request that is waiting try again, and waits for a later one, so that any that was left has been sent. */
export async function flushRequests({ page }: Tab) {
  await page.evaluate("dispatchEvent(new Event('online'))");
  for (let round = 0; round < 2; round++) await page.evaluate("fetch('health').then(() => {})");
}
