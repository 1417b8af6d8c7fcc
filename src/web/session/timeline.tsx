import { ChevronLeft, ChevronRight, ChevronsRight, GitFork } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../ui/button";
import { words } from "./words";

interface Props {
  readonly latest: number;
  /** The version being looked at, unless the page follows the present. */
  readonly past?: number;
  readonly onScrub: (past: number | undefined) => void;
  readonly onFork: () => void;
}

export function Timeline({ latest, past, onScrub, onFork }: Props): VNode {
  const version = past ?? latest;
  const inPresent = past === undefined;
  const goTo = (wanted: number): void => onScrub(wanted < latest ? wanted : undefined);

  return (
    <section class="timeline card" aria-label={words.timeline}>
      <div class="row spread">
        <h2>{words.timeline}</h2>
        <span class="muted">{words.version(version, latest)}</span>
      </div>
      <div class="scrubber">
        <Button
          label={words.earlier}
          icon={ChevronLeft}
          repeats
          look="icon"
          disabled={version === 1}
          onClick={() => goTo(version - 1)}
        />
        <input
          type="range"
          aria-label={words.timeline}
          aria-valuetext={words.version(version, latest)}
          min={1}
          max={latest}
          value={version}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <Button
          label={words.later}
          icon={ChevronRight}
          repeats
          look="icon"
          disabled={inPresent}
          onClick={() => goTo(version + 1)}
        />
      </div>
      <div class="row pair">
        <Button label={words.forkHere} icon={GitFork} onClick={onFork} />
        <Button label={words.toPresent} icon={ChevronsRight} disabled={inPresent} onClick={() => goTo(latest)} />
      </div>
    </section>
  );
}
