import { FastForward, Pause, Play, Redo2, RotateCcw, StepForward, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { finishScript, redo, restart, step, undo } from "../api/commands";
import { Button } from "../ui/button";
import { Choice } from "../ui/choice";
import type { Frame } from "./use-frame";
import type { LiveSession } from "./use-live-session";
import { words } from "./words";

const PAUSE_MS = { slow: 1400, normal: 650, fast: 60 };

interface Props {
  readonly live: LiveSession;
  readonly frame: Frame;
  readonly locked: boolean;
}

export function Controls({ live: { head, failures, play }, frame, locked }: Props): VNode {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState<keyof typeof PAUSE_MS>("normal");
  const stuck = locked || frame.scene.state.scriptLeft === 0;
  const caughtUp = frame.moment.version === head.version;

  useEffect(() => setPlaying(false), [stuck, failures]);

  // Each move is timed from the picture of the last, so autoplay never runs ahead of a slow network.
  useEffect(() => {
    if (!playing || stuck || !caughtUp) return;
    const timer = setTimeout(() => play(step), PAUSE_MS[speed]);
    return () => clearTimeout(timer);
  }, [playing, stuck, caughtUp, speed, head.version]);

  return (
    <div class="controls">
      <div>
        <Button label={words.step} icon={StepForward} look="primary" disabled={stuck} onClick={() => play(step)} />
        <Button
          label={playing ? words.pause : words.autoplay}
          icon={playing ? Pause : Play}
          disabled={stuck}
          onClick={() => setPlaying(!playing)}
        />
        <Button
          label={words.toEnd}
          icon={FastForward}
          look="icon"
          disabled={stuck}
          onClick={() => play(finishScript)}
        />
      </div>
      {playing && <Choice label={words.speed} options={words.speeds} value={speed} onChange={setSpeed} />}
      <div>
        <Button label={words.undo} icon={Undo2} disabled={locked || !head.canUndo} onClick={() => play(undo)} />
        <Button label={words.redo} icon={Redo2} disabled={locked || !head.canRedo} onClick={() => play(redo)} />
        <Button
          label={words.restart}
          icon={RotateCcw}
          look="icon"
          disabled={locked || !head.canUndo}
          onClick={() => play(restart)}
        />
      </div>
    </div>
  );
}
