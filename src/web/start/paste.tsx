import { CircleCheck, CircleX, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../api/failure";
import { viewOf } from "../puzzles/views";
import { Button } from "../ui/button";
import { FailureNotice, Warnings } from "../ui/notice";
import { useTask } from "../ui/use-task";
import { readPaste, type Solved } from "./read-paste";
import { useStarter } from "./use-starter";
import { words } from "./words";

const SAMPLE = '["AZWQY", "CAABX", "BBDDA", "ACACA"], ["A", "BB", "A"], 11';
const SOURCE_SHOWN = 200;

export function Paste(): VNode {
  const [text, setText] = useState("");
  const [read, setRead] = useState<{ text: string; results: (Solved | Failure)[] }>();
  const { busy, run } = useTask();
  const solve = (): void => run(async () => setRead({ text, results: await readPaste(text) }));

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
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row spread">
        <p class="muted">{words.pasteHelp}</p>
        <Button label={words.solve} look="primary" disabled={busy || text.trim() === ""} onClick={solve} />
      </div>
      <ol aria-live="polite">
        {read?.text === text &&
          read.results.map((result, index) => (
            <li key={index} class="stack">
              {result instanceof Failure ? <FailureNotice failure={result} /> : <Solution {...result} />}
            </li>
          ))}
      </ol>
    </section>
  );
}

function Solution({ puzzle: { kind, answer, source, warnings }, expected }: Solved): VNode {
  const start = useStarter();
  return (
    <>
      <div class="solution">
        <div>
          <p class="row">
            <strong>
              {viewOf(kind).words.name} · {words.answer(answer)}
            </strong>
            {expected !== null && <Verdict answer={answer} expected={expected} />}
          </p>
          <code class="muted">{source.slice(0, SOURCE_SHOWN)}</code>
        </div>
        <Button label={words.play} icon={Play} onClick={() => start(kind, words.pasted, { text: source })} />
      </div>
      <Warnings warnings={warnings} />
    </>
  );
}

function Verdict({ answer, expected }: { answer: number; expected: number }): VNode {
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
