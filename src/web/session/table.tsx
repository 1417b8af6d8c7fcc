import { Eye, GitFork } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../api/commands";
import { forkSession } from "../api/lifecycle";
import { pending, submit } from "../api/outbox";
import type { Frame } from "../puzzles/view";
import { viewOf } from "../puzzles/views";
import { Button } from "../ui/button";
import { Choice } from "../ui/choice";
import { openWhenMade, showFailure } from "../ui/message";
import { LoadFailure, Notice, Warnings } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";
import { Controls, useAutoplay } from "./controls";
import { Heading } from "./heading";
import { HintPanel, useHint } from "./hint";
import { Scoreboard } from "./scoreboard";
import { ScriptPanel } from "./script-panel";
import { Timeline } from "./timeline";
import { LONGEST_TITLE, shorten, tagOf, titleOf } from "./title";
import type { LiveSession, Session } from "./use-live-session";
import { words } from "./words";

/** The board, and all that stands round it. */
export function Table({ session, live }: { session: Session; live: LiveSession }): VNode {
  const { id, puzzle, editable } = session;
  const view = viewOf(session.kind);
  const scripted = puzzle.start.scriptLeft > 0;
  const [past, setPast] = useState<number>();
  // A restored backup may not reach the version that was being looked at.
  const version = Math.min(past ?? Infinity, session.version);

  // Versions that pass faster than they can be fetched are skipped.
  const frame = useLoad<Frame>(async () => {
    const moment = { id, version, previous: Math.max(1, version - 1) };
    return { moment, scene: await view.loadScene(moment) };
  }, [version, live.reconnections]);
  const scene = frame.value?.scene;
  const isMoving = useStore(pending).some(({ command }) => command.sessionId === id && command.type === "move");
  const settled = !isMoving && frame.value?.moment.version === version ? frame.value : undefined;
  const hint = useHint(view, settled);
  const autoplay = useAutoplay(settled, live.play);

  // Whatever the user does by hand takes over from autoplay.
  function playByHand(move: Move): void {
    autoplay.setPlaying(false);
    void live.play(move);
  }

  function scrub(to: number | undefined): void {
    autoplay.setPlaying(false);
    setPast(to);
  }

  function fork(): void {
    const origin = words.forkOf(tagOf(session));
    const title = shorten(titleOf(session), LONGEST_TITLE - origin.length) + origin;
    openWhenMade(submit(forkSession(id, version, title))).catch(showFailure);
  }

  const play = editable && past === undefined ? playByHand : undefined;

  return (
    <>
      <Heading session={session} />
      <LoadFailure of={frame} />
      {scene && (
        <div class="table">
          <div class="play-area">
            <Scoreboard view={view} scene={scene} answer={scripted ? puzzle.answer : undefined} />
            <div class={past === undefined ? "stage card" : "stage card past"}>
              <view.Board scene={scene} hinted={hint.plan?.moves[0]} play={play} />
            </div>
            {editable ? (
              <Controls head={session} scriptLeft={scene.state.scriptLeft} autoplay={autoplay} play={play} />
            ) : (
              <Notice tone="info" icon={Eye} text={words.watchOnly}>
                <Button label={words.fork} icon={GitFork} look="primary" onClick={fork} />
              </Notice>
            )}
          </div>
          <div class="panels stack">
            {autoplay.playing && (
              <Choice label={words.speed} options={words.speeds} value={autoplay.speed} onChange={autoplay.setSpeed} />
            )}
            <HintPanel view={view} scene={scene} hint={hint} play={play} />
            <ScriptPanel view={view} scene={scene} />
            <Timeline latest={session.version} past={past && version} onScrub={scrub} onFork={fork} />
            <Warnings warnings={puzzle.warnings} />
            <details class="card source">
              <summary>{words.source}</summary>
              <textarea class="field" aria-label={words.source} rows={5} readOnly value={puzzle.source} />
            </details>
          </div>
        </div>
      )}
    </>
  );
}
