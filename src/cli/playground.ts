import { basename } from "node:path";
import type { Faulty } from "../check/check-file";
import { type Outcome, tellFailure } from "../check/harness";
import type { Words } from "../check/words/words";
import { limits } from "../limits";
import { inputName } from "../puzzles/puzzle-from";
import type { CheckFlags } from "./check";

const CREATE_SESSION = `mutation ($puzzle: PuzzleInput!, $title: String) {
  createSession(puzzle: $puzzle, title: $title) { session { id } }
}`;

const LONGEST_OUTCOME = 200;

interface Reply {
  readonly data: { readonly createSession: { readonly session: { readonly id: string } } };
  readonly errors?: readonly { readonly message: string }[];
}

/** The server of `check --play`. It listens on loopback, and its database lasts as long as the process. */
export class Playground {
  private constructor(
    private readonly url: string,
    private readonly words: Words,
    private readonly timeoutSeconds: number,
  ) {}

  static async start({ port = 0, timeout }: CheckFlags, words: Words): Promise<Playground> {
    const { startServer } = await import("../server/start-server.js");
    const { url } = await startServer({ port, database: ":memory:" });
    return new Playground(url, words, timeout);
  }

  /** Stores the case as a guest's session, and gives the address of its page. */
  async add({ puzzle, file, outcome }: Faulty): Promise<string> {
    const title = this.words.playTitle(basename(file)).slice(0, limits.labelCharacters).toWellFormed();
    const response = await fetch(this.url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        query: CREATE_SESSION,
        variables: { puzzle: { [inputName(puzzle.kind)]: puzzle.input }, title },
      }),
    });
    const { data, errors } = (await response.json()) as Reply;
    if (errors) throw new Error(`The case could not be stored: ${errors[0].message}`);
    const query = new URLSearchParams([this.parameterFor(outcome)]).toString();
    return new URL(`/#/session/${data.createSession.session.id}?${query}`, this.url).href;
  }

  /** The page reads from its address what the solution did. */
  private parameterFor(outcome: Outcome): [string, string] {
    if ("returned" in outcome) return ["returned", String(outcome.returned).slice(0, LONGEST_OUTCOME)];
    if ("error" in outcome) return ["threw", tellFailure(outcome, this.words).slice(0, LONGEST_OUTCOME)];
    return ["timeout", String(this.timeoutSeconds)];
  }
}
