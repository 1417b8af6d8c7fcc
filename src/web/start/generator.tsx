import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleKind, PuzzleSize } from "../api/graphql";
import { views } from "../puzzles/views";
import { Button } from "../ui/button";
import { Checkbox } from "../ui/checkbox";
import { Choice } from "../ui/choice";
import { useStarter } from "./use-starter";
import { words } from "./words";

const names = Object.fromEntries(views.map((view) => [view.kind, view.words.name])) as Record<PuzzleKind, string>;

export function Generator(): VNode {
  const [kind, setKind] = useState(views[0].kind);
  const [size, setSize] = useState<PuzzleSize>("MEDIUM");
  const [scripted, setScripted] = useState(true);
  const start = useStarter();
  const generate = (): void => start(kind, words.generated(words.sizes[size]), { random: { kind, size, scripted } });

  return (
    <section class="card stack" aria-label={words.generateTitle}>
      <h2>{words.generateTitle}</h2>
      <Choice label={words.puzzle} options={names} value={kind} onChange={setKind} />
      <Choice label={words.size} options={words.sizes} value={size} onChange={setSize} />
      <Checkbox label={words.scripted} checked={scripted} onChange={setScripted} />
      <Button label={words.generate} icon={Dices} look="primary" onClick={generate} />
    </section>
  );
}
