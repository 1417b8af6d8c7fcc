import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import type { PuzzleKind } from "../../puzzles/rules";
import type { PuzzleSize } from "../api/graphql";
import { viewOf, views } from "../puzzles/views";
import { Store } from "../store";
import { Button } from "../ui/button";
import { Checkbox } from "../ui/checkbox";
import { Choice } from "../ui/choice";
import { useStore } from "../ui/use-store";
import { start } from "./start";
import { words } from "./words";

const names = Object.fromEntries(views.map((view) => [view.kind, view.words.name])) as Record<PuzzleKind, string>;

/** They outlive the component, so that they are the same on coming back from a session. */
const choices = new Store<{ kind: PuzzleKind; size: PuzzleSize; scripted: boolean }>({
  kind: views[0].kind,
  size: "MEDIUM",
  scripted: true,
});

export function Generator(): VNode {
  const { kind, size, scripted } = useStore(choices);
  const generate = (): void => start(kind, words.generated(words.sizes[size]), { random: { kind, size, scripted } });

  return (
    <section class="card stack" aria-label={words.generateTitle}>
      <h2>{words.generateTitle}</h2>
      <Choice label={words.puzzle} options={names} value={kind} onChange={(kind) => choices.update({ kind })} />
      <Choice label={words.size} options={words.sizes} value={size} onChange={(size) => choices.update({ size })} />
      {viewOf(kind).scriptOf !== undefined && (
        <Checkbox label={words.scripted} checked={scripted} onChange={(scripted) => choices.update({ scripted })} />
      )}
      <Button label={words.generate} icon={Dices} look="primary" onClick={generate} />
    </section>
  );
}
