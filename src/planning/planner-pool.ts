import { availableParallelism } from "node:os";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import { limits } from "../limits";
import { catalog, type PuzzleKind } from "../puzzles/catalog";
import type { Plan, Position } from "../puzzles/puzzle";
import { Abandoned, Refusal, stopping } from "../refusal";
import type { Search } from "./worker";

const MOST_THREADS = 4;

/** A search that is waiting or running, and how many callers still want it. */
interface Unfinished {
  readonly plan: Promise<Plan>;
  readonly controller: AbortController;
  callers: number;
}

/** Runs searches off the main thread, so that they never hold up a move. */
export class PlannerPool {
  private readonly pool = new Piscina({
    filename: join(__dirname, "worker.js"),
    minThreads: 0,
    // One core is left for the server itself.
    maxThreads: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: 60_000,
  });
  private readonly found = new LRUCache<string, Plan>({ max: 200 });
  private readonly unfinished = new Map<string, Unfinished>();
  private closed = false;

  /** A position always gives the same plan, so those who ask about one share a search. It stops when all have left. */
  async plan(kind: PuzzleKind, position: Position, callerLeft: AbortSignal): Promise<Plan> {
    const search = { kind, task: catalog[kind].planner!.taskFor(position) };
    const key = JSON.stringify(search);
    const found = this.found.get(key);
    if (found) return found;
    if (callerLeft.aborted) throw new Abandoned();

    const shared = this.unfinished.get(key) ?? this.begin(key, search);
    const leave = (): void => {
      if (--shared.callers > 0) return;
      this.unfinished.delete(key);
      shared.controller.abort();
    };
    shared.callers++;
    callerLeft.addEventListener("abort", leave);
    return shared.plan.finally(() => callerLeft.removeEventListener("abort", leave));
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private begin(key: string, search: Search): Unfinished {
    if (this.closed) throw stopping();
    if (this.unfinished.size >= this.pool.maxThreads + limits.waitingPlans) {
      const message = `Too many plans are waiting for a search. The limit is ${limits.waitingPlans}. Try again shortly.`;
      throw new Refusal("RATE_LIMITED", message, { retryAfter: 1 });
    }
    const controller = new AbortController();
    const begun = { plan: this.run(key, search, controller.signal), controller, callers: 0 };
    this.unfinished.set(key, begun);
    return begun;
  }

  private async run(key: string, search: Search, signal: AbortSignal): Promise<Plan> {
    try {
      const plan = (await this.pool.run(search, { name: "search", signal })) as Plan;
      this.found.set(key, plan);
      return plan;
    } catch (error) {
      throw this.closed ? stopping() : signal.aborted ? new Abandoned() : error;
    } finally {
      // An abandoned search has given up its place already, and another may have taken it.
      if (!signal.aborted) this.unfinished.delete(key);
    }
  }
}
