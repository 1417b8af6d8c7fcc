import { Eye, GitFork } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { forkSession } from "../api/lifecycle";
import { viewOf } from "../puzzles/views";
import { Button } from "../ui/button";
import { LoadFailure, Notice, Warnings } from "../ui/notice";
import { useOpener } from "../ui/use-opener";
import { Controls } from "./controls";
import { Heading } from "./heading";
import { HintPanel, useHint } from "./hint";
import type { Session } from "./load-session";
import { Scoreboard } from "./scoreboard";
import { ScriptPanel } from "./script-panel";
import { Timeline } from "./timeline";
import { useFrame } from "./use-frame";
import { useLiveSession } from "./use-live-session";
import { words } from "./words";

interface Props {
  readonly session: Session;
  readonly onChanged: () => void;
}

/** The board, and all that stands round it. */
export function Table({ session, onChanged }: Props): VNode {
  const { id, puzzle, editable } = session;
  const scripted = session.start.scriptLeft > 0;
  const view = viewOf(session.kind);
  const live = useLiveSession(session, onChanged);
  const [past, setPast] = useState<number>();
  const version = past ?? live.head.version;

  const frame = useFrame(session, version, live.connection);
  const scene = frame.value?.scene;
  const hint = useHint(view, frame.value);

  const open = useOpener();
  const fork = (): void => open(() => forkSession(id, version));
  const play = editable && past === undefined ? live.play : undefined;

  return (
    <div class="stack">
      <Heading session={session} connection={live.connection} onRenamed={onChanged} />
      {!editable && (
        <Notice tone="info" icon={Eye} text={words.watchOnly}>
          <Button label={words.fork} icon={GitFork} look="primary" onClick={fork} />
        </Notice>
      )}
      <LoadFailure of={frame} />
      {frame.value && scene && (
        <div class="table">
          <Scoreboard view={view} scene={scene} answer={scripted ? puzzle.answer : undefined} />
          <div class={past === undefined ? "stage card stack" : "stage card stack past"}>
            <view.Board scene={scene} hinted={hint.value?.moves[0]} play={play} />
          </div>
          <div class="panels stack">
            <ScriptPanel script={view.scriptOf(scene)} left={scripted ? scene.state.scriptLeft : undefined}>
              {editable && <Controls live={live} frame={frame.value} locked={!play} />}
            </ScriptPanel>
            <HintPanel hint={hint} finished={scene.state.finished} play={play} />
            <Timeline latest={live.head.version} past={past} onScrub={setPast} onFork={fork} />
            <Warnings warnings={puzzle.warnings} />
            <details class="card source">
              <summary>{words.source}</summary>
              <textarea class="field" aria-label={words.source} rows={5} readOnly value={puzzle.source} />
            </details>
          </div>
        </div>
      )}
    </div>
  );
}
