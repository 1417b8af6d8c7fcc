import type { ComponentChildren, VNode } from "preact";
import type { Scene, Script } from "../puzzles/view";
import { MoveList } from "./move-list";
import { words } from "./words";

interface Props {
  readonly script: Script;
  readonly state: Scene["state"];
  readonly children: ComponentChildren;
}

export function ScriptPanel({ script, state, children }: Props): VNode {
  const scripted = script.moves.length > 0;
  return (
    <section class="card stack" aria-label={words.script}>
      <div class="row spread">
        <h2>{words.script}</h2>
        <span class="muted">{scripted || state.finished ? words.scriptLeft(state.scriptLeft) : words.freePlay}</span>
      </div>
      {children}
      {scripted && <MoveList {...script} />}
    </section>
  );
}
