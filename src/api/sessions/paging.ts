import { GRAPHQL_MAX_INT } from "graphql";
import { checkLimit } from "../../limits";
import { badInput, quote } from "../../refusal";
import type { Context } from "../context";
import { type FieldDecorator, Priced, type Scale } from "../cost/price";
import type { Page } from "./connection";

type List = "sessions" | "participants" | "events";

/** The largest that each number of a cursor can be: a time and a key, a key, or a version. */
const LARGEST: Record<List, number[]> = {
  sessions: [Number.MAX_SAFE_INTEGER, GRAPHQL_MAX_INT],
  participants: [GRAPHQL_MAX_INT],
  events: [GRAPHQL_MAX_INT],
};

/** A page as it was read from the store. It has an item more than `first` if there is a next page. */
export interface StoredPage<Item> extends Pick<Page<Item>, "hasPreviousPage" | "total"> {
  readonly items: readonly Item[];
  readonly first: number;
}

export function checkPageSize(first: number, limit: number, list: List): void {
  if (first < 0) throw badInput(`first is ${first}. It must be from 0 to ${limit}.`);
  checkLimit(first, limit, `${list} in a page`);
}

/** A page size that is out of range is refused by its own check, with a better message than the cost's. */
export function PricedAsPage(longest: (scale: Scale) => number): FieldDecorator {
  return Priced({ objects: (scale, { first }) => Math.max(1, Math.min(first as number, longest(scale))) });
}

/**
 * The items of a page, as many to a turn as fit its time, so that an expensive page does not hold the event loop. They must be promises
 * in any case: when one item of a list throws at once, graphql-js leaves the others' rejections unhandled.
 */
export function inTurns<Item>(
  { requester, budget, services: { scheduler } }: Context,
  length: number,
  itemAt: (index: number) => Item,
): Promise<Item>[] {
  // A page may be made and never read, so a refused turn must not reject it. It is the budget that ends a page early.
  const goOn = (): void => {};
  let turn = scheduler.takeTurn(requester).catch(goOn);
  return Array.from({ length }, (_, index) => {
    const item = turn.then(() => itemAt(index));
    // A page that has failed is no longer counted as memory, so it must end at once and not wait for turns.
    turn = item.then(() => (budget.isOpen() ? scheduler.yieldIfDue(requester)?.catch(goOn) : undefined));
    return item;
  });
}

export function writeCursor(list: List, ...numbers: number[]): string {
  return Buffer.from([list, ...numbers].join(":")).toString("base64url");
}

export function readCursor(list: List, cursor: string): number[] {
  const numbers = Buffer.from(cursor.slice(0, 100), "base64url").toString().split(":").slice(1).map(Number);
  const largest = LARGEST[list];
  const wellFormed =
    numbers.length === largest.length && numbers.every((n, at) => Number.isInteger(n) && n > 0 && n <= largest[at]);
  if (wellFormed && writeCursor(list, ...numbers) === cursor) return numbers;
  throw badInput(
    `after is ${quote(cursor)}, which is no cursor of ${list}. Pass a cursor or endCursor from that list.`,
  );
}
