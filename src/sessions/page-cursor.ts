import { setTimeout as sleep } from "node:timers/promises";
import { hash } from "node:crypto";
import { Cursor } from "./cursor";
import type { Feed } from "./feed";

/** Changes that come within this time of a read are given as one. */
const REST_MS = 300;

/** A list's feed holds the checksum that the last poll found, if that still counts. */
export type ListFeed = Feed<number | undefined>;

/** Follows a page of a list: it reads the page again when the list may have changed, and gives it if it has. */
export class PageCursor<Page extends object> extends Cursor<Page, number | undefined> {
  private isStale = true;
  private restEnds = 0;
  /** A hash, so that an idle subscription holds no page. */
  private given?: string;

  constructor(
    feed: ListFeed,
    private readonly read: () => Promise<Page>,
  ) {
    super(feed);
  }

  repeat(): void {
    this.given = undefined;
    this.isStale = true;
  }

  override wake(): void {
    this.isStale = true;
    super.wake();
  }

  protected mayHaveNews(): boolean {
    return this.isStale;
  }

  protected async advance(): Promise<Page | undefined> {
    const rest = this.restEnds - performance.now();
    if (rest > 0) await sleep(rest, undefined, { ref: false });
    this.isStale = false;
    const page = await this.read().catch((error: unknown) => {
      this.isStale = true;
      throw error;
    });
    this.restEnds = performance.now() + REST_MS;

    const content = hash("sha256", JSON.stringify(page), "base64");
    if (content === this.given) return undefined;
    this.given = content;
    // Another server may take this change back before the next poll, which would then find the checksum unchanged.
    this.feed.state = undefined;
    return page;
  }
}
