import type { VNode } from "preact";
import { examples } from "../../puzzles/examples";
import { views } from "../puzzles/views";
import { Button } from "../ui/button";
import { start } from "./start";
import { words } from "./words";

export function Examples(): VNode {
  return (
    <div class="puzzle-cards">
      {views.map((view) => (
        <section key={view.kind} class="card stack" aria-label={view.words.name}>
          <div class="picture">
            <view.Emblem />
          </div>
          <h2>{view.words.name}</h2>
          <p class="muted">{view.words.summary}</p>
          <div class="row">
            {[...examples]
              .filter(([, puzzle]) => puzzle.kind === view.kind)
              .map(([id], index) => {
                const label = words.example(index + 1);
                return <Button key={id} label={label} onClick={() => start(view.kind, label, { example: id })} />;
              })}
          </div>
        </section>
      ))}
    </div>
  );
}
