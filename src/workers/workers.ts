import { availableParallelism } from "node:os";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import type { Requester } from "../concurrency/requester";
import { Semaphore } from "../concurrency/semaphore";
import { limits } from "../limits";
import { type PastedPuzzle, readPasted, toPastedPuzzle } from "../paste/read-pasted";
import { catalog, type PuzzleKind } from "../puzzles/catalog";
import type { Plan, Position } from "../puzzles/puzzle";
import { fromPlainRefusal, stopping } from "../refusal";
import { surveyJson } from "../survey-json";
import type { InputOf, Job, Outcome, ResultOf } from "./jobs";

/** One player may use all but one of them, which leaves a core for the server itself. */
const THREADS = Math.min(5, Math.max(2, availableParallelism()));
/** On two cores, the last of a class of 300 who all ask for a hint waits most of a minute. */
const WAIT_MS = 120_000;
/** The pool never answers for a thread that dies while it starts. */
const DEADLINE_MS = 60_000;
/** The hardest text of this length takes a few hundredths of a second. A longer one can take most of a second. */
const SHORT_TEXT = 1_024;
/** A request has a few values around its variables, such as its query. */
const MOST_VALUES = limits.jsonValues + 1_000;

/** Runs the work that cannot be cut into steps on other threads, so that it never holds up a move. */
export class Workers {
  private readonly pool = new Piscina({
    filename: join(__dirname, "jobs.js"),
    name: "runJob",
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 60_000,
  });
  /** Jobs wait here, because the pool's own queue knows nothing of who is asking. */
  private readonly threads = new Semaphore(THREADS, WAIT_MS);
  private readonly plans = new LRUCache<string, Plan>({ max: 200 });
  private closed = false;

  /** A position always gives the same plan, so one that was found while this waited will do. */
  async plan(requester: Requester, kind: PuzzleKind, position: Position): Promise<Plan> {
    const search = { kind, task: catalog[kind].planner!.taskFor(position) };
    const key = JSON.stringify(search);
    const find = async (): Promise<Plan> => {
      const plan = this.plans.get(key) ?? (await this.runOnThread(requester, "search", search));
      this.plans.set(key, plan);
      return plan;
    };
    return this.plans.get(key) ?? this.threads.run(requester, find);
  }

  async readPaste(requester: Requester, text: string): Promise<PastedPuzzle[]> {
    if (text.length <= SHORT_TEXT) return readPasted(text);
    return (await this.run(requester, "findPuzzles", text)).map(toPastedPuzzle);
  }

  /**
   * Parses an object, and gives it or its member `within`. A text with very many values would hold up every caller,
   * so a thread parses it, and only the members in `keys` come back.
   */
  async parseJson(requester: Requester, text: string, keys: readonly string[], within?: string): Promise<unknown> {
    if (text.length > MOST_VALUES && surveyJson(text).values > MOST_VALUES) {
      return JSON.parse(await this.run(requester, "pickFromJson", { text, keys, within }));
    }
    const json = JSON.parse(text) as Record<string, unknown>;
    return within ? json[within] : json;
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private run<Name extends Job>(requester: Requester, job: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
    return this.threads.run(requester, () => this.runOnThread(requester, job, input));
  }

  /** A job whose requester is stopped ends at once, with its thread. */
  private async runOnThread<Name extends Job>(
    requester: Requester,
    job: Name,
    input: InputOf<Name>,
  ): Promise<ResultOf<Name>> {
    if (this.closed) throw stopping();
    const controller = new AbortController();
    const deadline = setTimeout(() => controller.abort(), DEADLINE_MS);
    const stopListening = requester.onStop(() => controller.abort());
    try {
      const outcome = (await this.pool.run({ job, input }, { signal: controller.signal })) as Outcome<Name>;
      if ("refusal" in outcome) throw fromPlainRefusal(outcome.refusal);
      return outcome.result;
    } catch (error) {
      throw this.closed ? stopping() : (requester.stopped ?? error);
    } finally {
      clearTimeout(deadline);
      stopListening();
    }
  }
}
