import { FastForward, Pause, Play, Redo2, RotateCcw, StepForward, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { finishScript, type Move, redo, restart, step, undo } from "../api/commands";
import type { Head } from "../api/outbox";
import type { Frame } from "../puzzles/view";
import { Button } from "../ui/button";
import type { LiveSession } from "./use-live-session";
import { words } from "./words";

const PAUSE_MS = { slow: 2400, normal: 900, fast: 60 };

export type Speed = keyof typeof PAUSE_MS;

export interface Autoplay {
  readonly playing: boolean;
  readonly speed: Speed;
  readonly setPlaying: (playing: boolean) => void;
  readonly setSpeed: (speed: Speed) => void;
}

/** Each move is timed from the `settled` picture of the last, so autoplay never runs ahead of a slow network. */
export function useAutoplay(settled: Frame | undefined, play: LiveSession["play"]): Autoplay {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState<Speed>("normal");

  useLayoutEffect(() => {
    if (!playing || !settled) return;
    if (settled.scene.state.scriptLeft === 0) return setPlaying(false);
    const timer = setTimeout(() => void play(step).then((isMade) => isMade || setPlaying(false)), PAUSE_MS[speed]);
    return () => clearTimeout(timer);
  }, [playing, speed, settled]);

  return { playing, speed, setPlaying, setSpeed };
}

interface Props {
  readonly head: Head;
  readonly scriptLeft: number;
  readonly autoplay: Autoplay;
  /** Missing while an earlier version is shown. */
  readonly play?: (move: Move) => void;
}

export function Controls({ head, scriptLeft, autoplay: { playing, setPlaying }, play }: Props): VNode {
  const canStep = play !== undefined && scriptLeft > 0;
  const pressing = (move: Move, isPossible: boolean): { disabled: boolean; onClick: () => void } => ({
    disabled: !play || !isPossible,
    onClick: () => play?.(move),
  });

  return (
    <div class="controls">
      <Button label={words.step} icon={StepForward} look="primary" {...pressing(step, canStep)} />
      <Button
        label={playing ? words.pause : words.autoplay}
        icon={playing ? Pause : Play}
        disabled={!canStep}
        onClick={() => setPlaying(!playing)}
      />
      <Button label={words.toEnd} icon={FastForward} look="icon" {...pressing(finishScript, canStep)} />
      <Button label={words.undo} icon={Undo2} {...pressing(undo, head.canUndo)} />
      <Button label={words.redo} icon={Redo2} {...pressing(redo, head.canRedo)} />
      <Button label={words.restart} icon={RotateCcw} look="icon" {...pressing(restart, head.canUndo)} />
    </div>
  );
}
