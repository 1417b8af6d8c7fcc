// Three players take turns at one browser, over plain HTTP and a bad network, in an order that a seed decides.
import fc from "fast-check";
import { Api } from "../support/api";
import { eventually, times } from "../support/helpers";
import { launch } from "../support/server";
import { PLAIN_HTTP_HOST, visitBeforePage } from "./browser";
import * as keys from "./key-dialog";
import { FaultyProxy } from "./proxy";
import { Tab } from "./tab";

/** Each of a player's presses takes another column, so that it can be told apart in the log. */
const COLUMNS = 24;
const PUZZLE = { claw: { board: times(2, () => times(COLUMNS, (column) => column + 1)) } };
const STEPS = 50;
const FAULTS = ["cut", "delay request", "delay reply", "drop reply"] as const;

interface Person {
  id: string;
  name: string;
  /** Every key that they have a copy of, newest first. */
  copies: string[];
  pressed: string[];
  reported: Set<string>;
}

class Classroom {
  /** Who the browser should be. */
  private present?: Person;
  private isHealthy = true;
  /** The names of those who have confirmed Replace. */
  readonly replacers = new Set<string>();

  constructor(
    private readonly server: { url: string },
    private readonly proxy: FaultyProxy,
    readonly people: Person[],
    private tabs: Tab[],
  ) {}

  async take(action: string, choice: number) {
    const tab = this.tabs[choice % this.tabs.length];
    const others = this.people.filter((person) => person !== this.present);
    if (action === "enterKey" || !this.present) await this.enterKey(tab, others[choice % others.length]);
    else if (action === "abandonKey") await this.abandonKey(tab, others[choice % others.length]);
    else await this[action](tab, choice);
    for (const open of this.tabs) await keys.isNamed(open, this.present?.name ?? "Guest");
  }

  async press(tab: Tab) {
    const { pressed } = this.present;
    const column = `${pressed.length + 1}`;
    const button = tab.button(new RegExp(`^Column ${column}:`)).first();
    // A tab that was opened on a bad network has no board yet.
    if (!(this.isHealthy || (await button.isVisible())) || pressed.length === COLUMNS) return;
    await button.click();
    pressed.push(column);
  }

  harm(_: Tab, choice: number) {
    this.proxy.harm([/./, /^Play$/, /^Play$|Replace/][choice % 3], FAULTS[choice % FAULTS.length]);
    if (choice % 5 < 2) this.proxy.blockSockets();
    this.isHealthy = false;
  }

  async heal() {
    this.proxy.heal();
    this.isHealthy = true;
    for (const tab of this.tabs) await keys.flushRequests(tab);
  }

  async openTab(tab: Tab) {
    if (this.tabs.length < 3) this.tabs.push(await tab.duplicate());
  }

  async closeTab(tab: Tab) {
    const [context, address] = [tab.page.context(), tab.page.url()];
    await tab.page.close();
    this.tabs = this.tabs.filter((other) => other !== tab);
    if (this.tabs.length === 0) this.tabs = [await Tab.open(context, address)];
  }

  /** On a bad network the user gives up on it. They do not copy the new key until they are warned. */
  async replace(tab: Tab) {
    await keys.confirmReplace(tab);
    if (this.isHealthy) await tab.sees("This is your new key.");
    await keys.closeDialogs(tab);
    this.replacers.add(this.present.name);
  }

  async signOut(tab: Tab) {
    await tab.press(/^Your key/);
    await tab.press("Sign out");
    const warning = await this.heed(tab);
    const lost = Number(/(\d+) unsaved moves? will be lost/.exec(warning)?.[1] ?? 0);
    const { pressed, reported } = this.present;
    for (const column of pressed.slice(pressed.length - lost)) reported.add(column);
    await tab.press("Forget the key");
    await keys.closeDialogs(tab);
    this.present = undefined;
  }

  async enterKey(tab: Tab, person: Person) {
    await tab.press(/^Your key/);
    await keys.enter(tab, await this.workingCopy(person));
    // The key gets through, and what is unsaved stays so.
    this.proxy.heal();
    if (!this.isHealthy) this.proxy.harm(/^Play$/, "cut");
    await keys.flushRequests(tab);
    await eventually(async () => expect(await tab.dialog.count()).not.toBe(1));
    if ((await tab.dialog.count()) > 1) {
      await this.heed(tab);
      await tab.press("Forget the key");
    }
    await keys.isNamed(tab, person.name);
    await keys.closeDialogs(tab);
    this.present = person;
    await this.heal();
    for (const open of this.tabs) await open.page.goto(`${this.proxy.url}/#/session/${person.id}`);
    for (const open of this.tabs) await open.button("Undo").waitFor();
  }

  async abandonKey(tab: Tab, person: Person) {
    this.proxy.harm(/Viewer/, "delay reply");
    this.isHealthy = false;
    await tab.press(/^Your key/);
    await keys.enter(tab, await this.workingCopy(person));
    await keys.closeDialogs(tab);
  }

  /** Everyone comes back with a key that they copied, and waits until nothing is unsaved. */
  async finish() {
    for (const person of this.people.toSorted((a, b) => Number(b === this.present) - Number(a === this.present))) {
      if (person === this.present) await this.heal();
      else await this.enterKey(this.tabs[0], person);
      await this.tabs[0].hasSaved();
    }
    await this.signOut(this.tabs[0]);
    for (const person of this.people) await this.workingCopy(person);
  }

  /** Copies the key if the page says that there is no copy, and gives the page's words. */
  private async heed(tab: Tab) {
    const warning = await tab.dialog.last().textContent();
    const key = await tab.dialog.last().getByRole("textbox").inputValue();
    if (warning.includes("You may have no copy")) this.present.copies.unshift(key);
    return warning;
  }

  private async workingCopy({ name, copies }: Person) {
    for (const key of copies) if (!(await Api.of(this.server, key).attempt("viewer", {}, "id")).errors) return key;
    throw new Error(`${name} has lost their key.`);
  }
}

/** Names the holder of a key, which is their first or one that the server has given them since. */
function holderOf(token: string, people: Person[], proxy: FaultyProxy): Person {
  const replacement = proxy.sent("ReplaceToken").find(({ reply }) => reply?.includes(token));
  return replacement ? holderOf(replacement.token, people, proxy) : people.find(({ copies }) => copies.includes(token));
}

/** Notes each move that any tab says it could not save. */
async function readNotices({ page }: Tab, people: Person[]) {
  await page.context().exposeFunction("onNotices", (text: string) => {
    for (const [, tag, list] of text.matchAll(/in #(\w{4}) could not be saved: ([\d, ]+)/g)) {
      for (const column of list.split(", ")) people.find(({ id }) => id.startsWith(tag)).reported.add(column);
    }
  });
  await page.context().addInitScript(`
    new MutationObserver(() => {
      const text = document.querySelector(".message-bar")?.textContent;
      if (text) onNotices(text);
    }).observe(document, { childList: true, characterData: true, subtree: true });
  `);
}

const WEIGHTS = {
  press: 12,
  harm: 4,
  heal: 1,
  enterKey: 3,
  abandonKey: 1,
  replace: 2,
  signOut: 1,
  openTab: 2,
  closeTab: 2,
};
const actions = fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([action, weight]) => times(weight, () => action)));
const steps = fc.array(fc.tuple(actions, fc.nat(59)), { minLength: STEPS, maxLength: STEPS });
const runs = fc.sample(steps, { numRuns: 2, unbiased: true }).map((run, index) => [index + 1, run] as const);

test.each(runs)(
  "run %i: no request goes as another player, no key is lost, and no press is lost unsaid",
  async (_, run) => {
    const server = await launch({ flags: ["--public-url", `http://${PLAIN_HTTP_HOST}`] });
    const proxy = await FaultyProxy.before(server);
    proxy.url = proxy.url.replace("127.0.0.1", PLAIN_HTTP_HOST);
    const people: Person[] = [];
    while (people.length < 3) {
      const { key, ...player } = await keys.playerWith(server, "Mine", PUZZLE);
      people.push({ ...player, copies: [key], pressed: [], reported: new Set() });
    }
    const first = await visitBeforePage(proxy);
    await readNotices(first, people);
    await first.page.goto(proxy.url);
    expect(await first.page.evaluate("isSecureContext")).toBe(false);

    const classroom = new Classroom(server, proxy, people, [first]);
    for (const [action, choice] of run) await classroom.take(action, choice);
    await classroom.finish();

    expect(proxy.sent("CreatePlayer")).toEqual([]);
    for (const { token, variables } of proxy.sent("Play"))
      expect(holderOf(token, people, proxy).id).toBe(variables.sessionId);
    for (const { token } of proxy.sent("ReplaceToken"))
      expect(classroom.replacers).toContain(holderOf(token, people, proxy).name);
    for (const { id, pressed, reported } of people) {
      const { playedMoves: stored } = (await Api.of(server).read(id, "state { playedMoves }")).state;
      expect(stored).toEqual(pressed.filter((column) => stored.includes(column) || !reported.has(column)));
    }
    expect(proxy.harmed).toContain("Play");
    await server.kill();
  },
);
