import { Eye, GitFork } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { forkSession } from "../api/commands";
import { Failure } from "../api/failure";
import { identity } from "../api/identity";
import { addPress } from "../api/outbox";
import { viewOf } from "../puzzles/views";
import { visit } from "../route";
import { Button } from "../ui/button";
import { Choice } from "../ui/choice";
import { clearFailure, openWhenMade, showFailure } from "../ui/message";
import { Notice, Warnings } from "../ui/notice";
import { useStore } from "../ui/use-store";
import { Controls, useAutoplay } from "./controls";
import { HintButton, HintPanel, useHint } from "./hint";
import type { Action } from "./log";
import { copyOutcome, describeOutcome } from "./outcome";
import { Replay } from "./replay";
import { Scoreboard } from "./scoreboard";
import { ScriptPanel } from "./script-panel";
import { Timeline } from "./timeline";
import { LONGEST_TITLE, shorten, tagOf, titleOf } from "./title";
import type { LiveSession } from "./use-live-session";
import { words } from "./words";

/** The board, and all that stands round it. */
export function Table({ session }: { session: LiveSession }): VNode {
  const { id, log, editable, unsavedAfter } = session;
  const view = viewOf(session.kind);
  const isRefused = useStore(identity).trouble === "refused";
  const replay = useMemo(() => new Replay(session.input), []);
  const { script, answer, warnings, source } = useMemo(() => {
    const { puzzle } = replay;
    const answer = puzzle.start.scriptLeft > 0 ? puzzle.answer : undefined;
    return { script: view.scriptOf?.(puzzle), answer, warnings: puzzle.warnings, source: puzzle.source };
  }, []);

  const fault = useMemo(() => describeOutcome(id), [useStore(visit)]);

  const [past, setPast] = useState<number>();
  // A restored backup may not reach the version that was being looked at.
  const version = Math.min(past ?? Infinity, log.length);
  const moment = useMemo(() => replay.at(log, version), [log, version]);
  const { scene } = moment;
  const playable = editable && past === undefined;
  const hint = useHint(id, view, scene);
  const autoplay = useAutoplay(session, scene.state, () => take({ type: "playScript", count: 1 }));

  /** Every action is either shown at once and sent, or refused with its reason. */
  function take(action: Action): void {
    try {
      if (!playable) throw new Failure("ILLEGAL_MOVE", { reason: editable ? "IN_THE_PAST" : "WATCH_ONLY" });
      addPress(id, { version, events: replay.decide(moment, action) });
      clearFailure();
    } catch (thrown) {
      autoplay.setPlaying(false);
      showFailure(thrown);
    }
  }

  // Whatever the user does by hand takes over from autoplay.
  function takeByHand(action: Action): void {
    autoplay.setPlaying(false);
    take(action);
  }

  function scrub(to: number | undefined): void {
    autoplay.setPlaying(false);
    setPast(to);
  }

  function fork(): void {
    const origin = words.forkOf(tagOf(session));
    const title = shorten(titleOf(session), LONGEST_TITLE - origin.length) + origin;
    openWhenMade(
      forkSession(id, version, title).then((made) => {
        if (made) copyOutcome(id, made.id);
        return made;
      }),
    );
  }

  const play = (move: string): void => takeByHand({ type: "play", move });

  return (
    <div class="table">
      <div class="play-area">
        <Scoreboard view={view} scene={scene} gained={moment.gained} answer={answer} fault={fault}>
          <HintButton view={view} scene={scene} hint={hint} play={playable ? play : undefined} />
        </Scoreboard>
        <div class={past === undefined ? "stage card" : "stage card past"}>
          <view.Board scene={scene} hinted={hint.plan?.moves[0]} playable={playable} play={play} />
        </div>
        {editable ? (
          <Controls
            state={scene.state}
            redoable={moment.redoable}
            playable={playable}
            autoplay={autoplay}
            take={takeByHand}
          />
        ) : (
          <Notice tone="info" icon={Eye} text={isRefused ? words.watchUntilSignedIn : words.watchOnly}>
            <Button label={words.fork} icon={GitFork} look="primary" onClick={fork} />
          </Notice>
        )}
        <Timeline latest={log.length} past={past && version} onScrub={scrub} onFork={fork} />
      </div>
      <div class="panels stack">
        {autoplay.playing && (
          <Choice label={words.speed} options={words.speeds} value={autoplay.speed} onChange={autoplay.setSpeed} />
        )}
        <HintPanel view={view} scene={scene} hint={hint} />
        <ScriptPanel view={view} script={script} played={moment.played} unsavedAfter={unsavedAfter} />
        <Warnings warnings={warnings} />
        <details class="card source">
          <summary>{words.source}</summary>
          <textarea class="field" aria-label={words.source} rows={5} readOnly value={source} />
        </details>
      </div>
    </div>
  );
}
