import axe from "axe-core";
import type { BrowserContext, Locator, Page } from "playwright-core";
import { eventually } from "../support/helpers";

/** The page as a person finds things on it: by role and by name. */
export class Tab {
  constructor(readonly page: Page) {}

  static async open(context: BrowserContext, url: string) {
    const page = await context.newPage();
    await page.goto(url);
    return new Tab(page);
  }

  /** Another tab of the same person, at the same address. */
  duplicate() {
    return Tab.open(this.page.context(), this.page.url());
  }

  get sessionId() {
    return this.page.url().split("/").at(-1);
  }

  region(name: string) {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  press(name: string | RegExp, within?: Locator) {
    return this.button(name, within).click();
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).first().waitFor();
  }

  async startExample(puzzle: string, place = 1) {
    await this.press(`Example ${place}`, this.region(puzzle));
    await this.sees(/^Live$/);
  }

  /** Waits for the status in the masthead. */
  isStatus(text: string | RegExp) {
    return this.page.getByRole("status").getByText(text, { exact: true }).waitFor();
  }

  /** Waits until no move is marked as unsaved. */
  hasSaved() {
    return this.page.locator(".unsaved-count").waitFor({ state: "detached" });
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  async rename(title: string) {
    await this.button("Rename").first().click();
    await this.dialog.getByRole("textbox").fill(title);
    await this.press("Save");
  }

  async delete(within?: Locator) {
    await this.press("Delete", within);
    await this.press("Delete", this.dialog);
  }

  /** Its editors load after its buttons, and there is nothing to run until they have. */
  async runInGraphiql() {
    await this.page.locator(".CodeMirror").nth(3).waitFor({ state: "attached" });
    await this.press(/^Execute query/);
  }

  /** Waits for the scoreboard's figures, given by their names. */
  shows(figures: Record<string, number>) {
    return eventually(async () => {
      const shown = await this.page.locator("dt, dd").allTextContents();
      const read = (name: string) => Number(shown[shown.indexOf(name) + 1]?.replaceAll(",", ""));
      expect(Object.fromEntries(Object.keys(figures).map((name) => [name, read(name)]))).toEqual(figures);
    });
  }

  async expectAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }

  async expectNoSidewaysScroll() {
    const overflow = await this.page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
    expect(overflow).toBe(0);
  }
}
