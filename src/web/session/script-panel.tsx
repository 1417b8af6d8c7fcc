import type { ComponentChildren, VNode } from "preact";
import type { Script } from "../puzzles/view";
import { MoveList } from "./move-list";
import { words } from "./words";

interface Props {
  readonly script: Script;
  /** Missing in free play. */
  readonly left?: number;
  readonly children: ComponentChildren;
}

export function ScriptPanel({ script, left, children }: Props): VNode {
  return (
    <section class="card stack" aria-label={words.script}>
      <div class="row spread">
        <h2>{words.script}</h2>
        <span class="muted">{left === undefined ? words.freePlay : words.scriptLeft(left)}</span>
      </div>
      {children}
      {script.moves.length > 0 && <MoveList {...script} />}
    </section>
  );
}
