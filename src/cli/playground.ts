import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { limits } from "../limits";
import type { Puzzle } from "../puzzles/puzzle";
import { inputName } from "../puzzles/puzzle-from";

const CREATE_SESSION = `mutation ($puzzle: PuzzleInput!, $title: String) {
  createSession(puzzle: $puzzle, title: $title) { session { id } }
}`;

interface Reply {
  readonly data: { readonly createSession: { readonly session: { readonly id: string } } };
  readonly errors?: readonly { readonly message: string }[];
}

/** The server of `check --play`. It takes a free loopback port, and its database lasts as long as the process. */
export class Playground {
  private constructor(private readonly url: string) {}

  static async start(): Promise<Playground> {
    const folder = mkdtempSync(join(tmpdir(), "puzzle-sessions-play-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    const { startServer } = await import("../server/start-server.js");
    const { url } = await startServer({ port: 0, database: join(folder, "cases.sqlite") });
    return new Playground(url);
  }

  /** Stores the case as a guest's session, and gives the address of its page. */
  async add(puzzle: Puzzle, file: string): Promise<string> {
    const title = `A case that ${basename(file)} fails`.slice(0, limits.labelCharacters).toWellFormed();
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
    return new URL(`/session/${data.createSession.session.id}`, this.url).href;
  }
}
