import { availableParallelism } from "node:os";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import { limits } from "../limits";
import { catalog, type PuzzleKind } from "../puzzles/catalog";
import type { Plan, Position } from "../puzzles/puzzle";
import { Refusal, stopping } from "../refusal";
import type { Search } from "./worker";

const MOST_THREADS = 4;

/** Runs searches off the main thread, so that they never hold up a move. */
export class PlannerPool {
  private readonly pool = new Piscina({
    filename: join(__dirname, "worker.js"),
    minThreads: 0,
    // One core is left for the server itself.
    maxThreads: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: 60_000,
  });
  private readonly recent = new LRUCache<string, Promise<Plan>>({ max: 200 });
  private unfinished = 0;
  private closed = false;

  /** A position always gives the same plan, so those who ask about one share a search. */
  plan(kind: PuzzleKind, position: Position): Promise<Plan> {
    const search = { kind, task: catalog[kind].planner!.taskFor(position) };
    const key = JSON.stringify(search);
    let plan = this.recent.get(key);
    if (!plan) {
      this.recent.set(key, (plan = this.run(search)));
      plan.catch(() => this.recent.delete(key));
    }
    return plan;
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private async run(search: Search): Promise<Plan> {
    if (this.closed) throw stopping();
    if (this.unfinished >= this.pool.maxThreads + limits.waitingPlans) {
      const message = `Too many plans are waiting for a search. The limit is ${limits.waitingPlans}. Try again shortly.`;
      throw new Refusal("RATE_LIMITED", message, { retryAfter: 1 });
    }

    this.unfinished++;
    try {
      return (await this.pool.run(search, { name: "search" })) as Plan;
    } catch (error) {
      throw this.closed ? stopping() : error;
    } finally {
      this.unfinished--;
    }
  }
}
