import type { Command } from "commander";
import { GUESTS } from "../players/caller";
import { isDone } from "../puzzles/done";
import { puzzleFields, stateFields } from "../puzzles/fields";
import { quote } from "../refusal";
import type { ReplayedSession } from "../store/operator/replay";
import { databaseCommand, type DatabaseFlags, databaseOf, readId, reportDamage } from "./database-command";
import { formatJson, formatTime, type Row, Table } from "./format";
import { fail } from "./fail";
import { findPlayer } from "./player";

interface SessionsFlags extends DatabaseFlags {
  readonly player?: string;
  readonly samePuzzleAs?: string;
}

interface Result extends Pick<ReplayedSession, "id" | "owner" | "name" | "kind" | "title"> {
  readonly score: number;
  readonly answer: number;
  readonly moveCount: number;
  readonly scriptLeft: number;
  readonly finished: boolean;
  readonly done: boolean;
  readonly updatedAt: string;
}

const HEADING: Row = [
  "name",
  "kind",
  "score",
  "answer",
  "moves",
  "script left",
  "done",
  "updated",
  "id",
  "owner",
  "title",
];

export const sessionsCommand = databaseCommand("sessions")
  .description("list the sessions, with whose they are and how far they have got")
  .option("--player <id>", `only this player's, or the guests' for "${GUESTS}"`, readId)
  .option("--same-puzzle-as <session id>", "only those of the same puzzle as this session, such as its forks", readId)
  .action(sessions);

async function sessions({ json, player, samePuzzleAs }: SessionsFlags, command: Command): Promise<void> {
  const database = databaseOf(command);
  if (samePuzzleAs !== undefined) await checkSession(database, samePuzzleAs);
  if (player !== undefined && player !== GUESTS) await findPlayer(player, command);
  // A reader that has seen enough, as `head` does, closes the pipe.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    error.code === "EPIPE" ? process.exit(0) : fail(error),
  );

  const table = new Table();
  let heading = [HEADING];
  async function show(batch: ReplayedSession[]): Promise<void> {
    const results = batch.map(resultOf);
    await printAndWait(json ? results.map(formatJson).join("\n") : table.format([...heading, ...results.map(rowOf)]));
    heading = [];
  }

  const { listSessions } = await import("../store/operator/listings.js");
  await listSessions(database, { owner: player, samePuzzleAs }, show, reportDamage);
  if (!json && heading.length > 0) console.log(table.format(heading));
}

/** A session is always of the same puzzle as itself, so only an unknown id finds none. */
async function checkSession(database: string, id: string): Promise<void> {
  const { countSessions } = await import("../store/operator/listings.js");
  if ((await countSessions(database, { samePuzzleAs: id })).sessions > 0) return;
  throw new Error(`There is no session ${quote(id)}. Give the id that ends its link.`);
}

function resultOf({ id, owner, name, kind, title, timeline, updatedAt }: ReplayedSession): Result {
  const { puzzle, history, position } = timeline.stateAt(timeline.version);
  const { score, finished } = position();
  const { moveCount } = history.current;
  const answer = puzzleFields.answer(puzzle);
  const scriptLeft = stateFields.scriptLeft({ puzzle, position, step: history.current });
  const hasScript = puzzle.start().script(0).length > 0;
  const done = isDone({ finished, scriptLeft, score }, hasScript ? answer : undefined);
  const progress = { score, answer, moveCount, scriptLeft, finished, done };
  return { id, owner, name, kind, title, ...progress, updatedAt: formatTime(updatedAt) };
}

function rowOf(result: Result): Row {
  const { name, kind, score, answer, moveCount, scriptLeft, done, updatedAt, id, owner, title } = result;
  return [
    name ?? "",
    kind,
    score,
    answer,
    moveCount,
    scriptLeft,
    done ? "yes" : "no",
    updatedAt,
    id,
    owner,
    title ?? "",
  ];
}

/** Waiting keeps the lines from piling up in memory before a slow reader. */
function printAndWait(lines: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(`${lines}\n`, resolve));
}
