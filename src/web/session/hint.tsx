import { Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../api/commands";
import type { Hint, PuzzleView } from "../puzzles/view";
import { Button } from "../ui/button";
import { useTask } from "../ui/use-task";
import { MoveList } from "./move-list";
import type { Frame } from "./use-frame";
import { words } from "./words";

interface HintOnRequest {
  readonly value?: Hint;
  readonly busy: boolean;
  readonly ask: () => void;
  readonly forget: () => void;
}

/** A plan costs the server a search, so it is made only on request. It holds for one version. */
export function useHint(view: PuzzleView, frame: Frame | undefined): HintOnRequest {
  const [given, setGiven] = useState<{ version: number; hint: Hint }>();
  const { busy, run } = useTask();

  async function load({ moment, scene }: Frame): Promise<void> {
    setGiven({ version: moment.version, hint: await view.loadHint(moment, scene) });
  }

  return {
    value: given?.version === frame?.moment.version ? given?.hint : undefined,
    busy,
    ask: () => frame && run(() => load(frame)),
    forget: () => setGiven(undefined),
  };
}

interface Props {
  readonly hint: HintOnRequest;
  readonly finished: boolean;
  readonly play?: (command: Command) => void;
}

export function HintPanel({ hint: { value, busy, ask, forget }, finished, play }: Props): VNode {
  const first = value?.first;

  function follow(move: Command): void {
    // At once, or a double click would play it twice.
    forget();
    play?.(move);
  }

  // One button both asks and plays, so that the keyboard can follow a plan without moving.
  const action =
    play && first
      ? { label: words.playHint(value.moves[0]), onClick: () => follow(first) }
      : {
          label: busy ? words.thinking : words.askHint,
          disabled: finished || busy || value !== undefined,
          onClick: ask,
        };

  return (
    <section class="card hint" aria-label={words.hint}>
      <div class="row spread">
        <h2>{words.hint}</h2>
        <Button icon={Lightbulb} {...action} />
      </div>
      <div class="stack" aria-live="polite">
        {value && <p>{value.summary}</p>}
        {first && <MoveList moves={value.moves} next={0} />}
      </div>
    </section>
  );
}
