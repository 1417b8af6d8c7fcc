import { CircleCheck, Download, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { isDone } from "../../puzzles/done";
import { formatCount } from "../language";
import { viewOf } from "../puzzles/views";
import { tagOf, titleOf, visibleText } from "../session/title";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { saveFile } from "../ui/save-file";
import { useTask } from "../ui/use-task";
import { watchAddress } from "./banner";
import type { Roster } from "./follow-participants";
import type { Lesson } from "./load-lesson";
import { words } from "./words";

export function Participants({ lesson, roster }: { lesson: Lesson; roster: Roster }): VNode {
  const { run } = useTask();
  const headings = [words.name, viewOf(lesson.kind).words.score, words.moves, words.done];
  const rows = roster.participants.map(({ name, session: { id, state } }) => ({
    id,
    name: visibleText(name)?.trim() ?? words.noName,
    score: state.score,
    moves: state.moveCount,
    done: isDone(state, lesson.answer),
  }));

  async function download(): Promise<void> {
    const cells = rows.map((row) => [row.name, row.score, row.moves, row.done ? words.yes : words.no, tagOf(row)]);
    saveFile(titleOf(lesson), "csv", await toCsv([[...headings, words.tag], ...cells]));
  }

  return (
    <section class="participants card stack" aria-label={words.participants}>
      <div class="row spread">
        <h2>{words.participants}</h2>
        <Button label={words.download} icon={Download} disabled={rows.length === 0} onClick={() => run(download)} />
      </div>
      <p class="row spread">
        {rows.length === 0 ? words.nobody : words.summary(rows.filter(({ done }) => done).length, rows.length)}
        {lesson.answer !== undefined && <span class="muted">{words.answer(lesson.answer)}</span>}
      </p>
      {roster.unreadable > 0 && (
        <Notice tone="warning" icon={TriangleAlert} text={words.unreadable(roster.unreadable)} />
      )}
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col" class="muted">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <a href={watchAddress(lesson.id, row.id, row.name)}>
                    <bdi class="title">{row.name}</bdi> <span class="muted">{tagOf(row)}</span>
                  </a>
                </th>
                <td>{formatCount(row.score)}</td>
                <td>{formatCount(row.moves)}</td>
                <td>
                  <span class={row.done ? "verdict" : "muted"}>
                    {row.done && <CircleCheck size={16} />}
                    {row.done ? words.yes : words.no}
                  </span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

/** Excel needs the byte-order mark to read UTF-8. The quotes keep a name whole where it splits at semicolons. */
async function toCsv(records: (string | number)[][]): Promise<string> {
  // Only a teacher needs the library, so a class's phones do not load it.
  const { stringify } = await import("csv-stringify/browser/esm/sync");
  return stringify(records, { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: "windows" });
}
