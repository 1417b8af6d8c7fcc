import { FastForward, Pause, Play, Redo2, RotateCcw, StepForward, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PuzzleState } from "../../puzzles/rules";
import { settled } from "../api/outbox";
import { Button } from "../ui/button";
import type { Action } from "./log";
import type { LiveSession } from "./use-live-session";
import { words } from "./words";

const PAUSE_MS = { slow: 2400, normal: 900, fast: 60 };

type Speed = keyof typeof PAUSE_MS;

interface Autoplay {
  readonly playing: boolean;
  readonly speed: Speed;
  readonly setPlaying: (playing: boolean) => void;
  readonly setSpeed: (speed: Speed) => void;
}

/** Each step waits until the last is saved, so that autoplay piles up no moves on a slow network. */
export function useAutoplay({ id, unsavedAfter }: LiveSession, state: PuzzleState, step: () => void): Autoplay {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState<Speed>("normal");

  useLayoutEffect(
    () => settled.listen(({ sessionId, isStored }) => sessionId === id && !isStored && setPlaying(false)),
    [],
  );

  useLayoutEffect(() => {
    if (playing && state.scriptLeft === 0) return setPlaying(false);
    if (!playing || unsavedAfter !== undefined) return;
    const timer = setTimeout(step, PAUSE_MS[speed]);
    return () => clearTimeout(timer);
  }, [playing, speed, state, unsavedAfter]);

  return { playing, speed, setPlaying, setSpeed };
}

interface Props {
  readonly state: PuzzleState;
  readonly redoable: number;
  readonly playable: boolean;
  readonly autoplay: Autoplay;
  readonly take: (action: Action) => void;
}

export function Controls({ state, redoable, playable, autoplay: { playing, setPlaying }, take }: Props): VNode {
  const available = { playScript: state.scriptLeft, undo: state.moveCount, redo: redoable };
  const pressing = (type: keyof typeof available, count: number): { dimmed: boolean; onClick: () => void } => ({
    dimmed: !playable || available[type] === 0,
    onClick: () => take({ type, count }),
  });
  const step = pressing("playScript", 1);

  return (
    <div class="controls">
      <Button label={words.step} icon={StepForward} look="primary" repeats {...step} />
      <Button
        label={playing ? words.pause : words.autoplay}
        icon={playing ? Pause : Play}
        {...(step.dimmed ? step : { onClick: () => setPlaying(!playing) })}
      />
      <Button label={words.toEnd} icon={FastForward} look="icon" {...pressing("playScript", Infinity)} />
      <Button label={words.undo} icon={Undo2} repeats {...pressing("undo", 1)} />
      <Button label={words.redo} icon={Redo2} repeats {...pressing("redo", 1)} />
      <Button label={words.restart} icon={RotateCcw} look="icon" {...pressing("undo", Infinity)} />
    </div>
  );
}
