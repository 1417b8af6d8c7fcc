import { CircleCheck, CircleX, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { catalog } from "../../puzzles/catalog";
import { Failure } from "../api/failure";
import { personalStore } from "../api/identity";
import { language } from "../language";
import { viewOf } from "../puzzles/views";
import { Button } from "../ui/button";
import { FailureNotice, Warnings } from "../ui/notice";
import { useStore } from "../ui/use-store";
import { useTask } from "../ui/use-task";
import { type PastedCase, readPaste, type Solved } from "./read-paste";
import { start } from "./start";
import { words } from "./words";

const SAMPLE = '["AZWQY", "CAABX", "BBDDA", "ACACA"], ["A", "BB", "A"], 11';
const SOURCE_SHOWN = 200;

/** They outlive the component, so that the next case can be played on coming back from one. */
const pasted = personalStore<{ text: string; read?: { text: string; cases: PastedCase[] | Failure } }>({ text: "" });

export function Paste(): VNode {
  const { text, read } = useStore(pasted);
  const cases = read?.text === text ? read.cases : [];
  const { busy, run } = useTask();
  const results = useRef<HTMLDivElement>(null);

  async function solve(): Promise<void> {
    pasted.update({ read: { text, cases: await readPaste(text) } });
    requestAnimationFrame(() => results.current?.scrollIntoView({ block: "nearest" }));
  }

  return (
    <section class="paste card stack" aria-label={words.pasteTitle}>
      <h2>{words.pasteTitle}</h2>
      <textarea
        class="field"
        aria-label={words.pasteTitle}
        placeholder={SAMPLE}
        rows={5}
        spellcheck={false}
        value={text}
        onInput={(event) => pasted.update({ text: event.currentTarget.value })}
      />
      <div class="row spread">
        <p class="muted">{words.pasteHelp}</p>
        <Button label={words.solve} look="primary" disabled={busy || text.trim() === ""} onClick={() => run(solve)} />
      </div>
      <div ref={results} class="results">
        {cases instanceof Failure && <FailureNotice failure={cases} />}
        <ol aria-live="polite">
          {Array.isArray(cases) &&
            cases.map(({ line, result }, index) => (
              <li key={index} class="stack">
                <h3 class="muted">{words.pastedCase(index + 1, line)}</h3>
                {result instanceof Failure ? (
                  <FailureNotice failure={result} />
                ) : (
                  <Solution {...result} place={index + 1} />
                )}
              </li>
            ))}
        </ol>
      </div>
    </section>
  );
}

function Solution({ puzzle, expected, place }: Solved & { place: number }): VNode {
  const { kind, answer, source, warnings } = puzzle;
  return (
    <>
      <div class="solution">
        <div>
          <p>
            {viewOf(kind).words.name} · {catalog[kind].describeSize(puzzle, language)}
          </p>
          <p class="row">
            <strong>{words.answer(answer)}</strong>
            <Verdict answer={answer} expected={expected} />
          </p>
          <code class="muted">{source.slice(0, SOURCE_SHOWN)}</code>
        </div>
        <Button label={words.play} icon={Play} onClick={() => start(kind, words.pasted(place), { text: source })} />
      </div>
      <Warnings warnings={warnings} />
    </>
  );
}

function Verdict({ answer, expected }: { answer: number; expected: number | null }): VNode {
  if (expected === null) return <span class="muted">{words.noneExpected}</span>;
  return answer === expected ? (
    <span class="verdict">
      <CircleCheck size={16} /> {words.asExpected(expected)}
    </span>
  ) : (
    <span class="verdict differs">
      <CircleX size={16} /> {words.notAsExpected(expected)}
    </span>
  );
}
