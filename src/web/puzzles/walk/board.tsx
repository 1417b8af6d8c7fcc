import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Command, ifLegal } from "../../api/commands";
import { Button } from "../../ui/button";
import { Checkbox } from "../../ui/checkbox";
import { useWindowEvent } from "../../ui/use-window-event";
import type { BoardProps } from "../view";
import { runToCorner, walkLeg, type WalkScene } from "./api";
import { type Direction, formatPoint } from "./geometry";
import { Character, Item, Start } from "./markers";
import { Plot } from "./plot";
import { useWidth } from "./use-width";
import { words } from "./words";

const ARROWS = [
  { direction: "UP", key: "ArrowUp", icon: ArrowUp },
  { direction: "LEFT", key: "ArrowLeft", icon: ArrowLeft },
  { direction: "DOWN", key: "ArrowDown", icon: ArrowDown },
  { direction: "RIGHT", key: "ArrowRight", icon: ArrowRight },
] as const;

/** Where the arrow keys already mean something. */
const OWNS_ARROW_KEYS = "dialog, textarea, input:not([type=checkbox])";

export function Board({ scene, hinted, play }: BoardProps<WalkScene>): VNode {
  const { puzzle, state } = scene;
  const [showRoute, setShowRoute] = useState(false);
  const [toCorner, setToCorner] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);

  function moveTowards(direction: Direction, { shiftKey }: KeyboardEvent | MouseEvent): Command {
    return toCorner || shiftKey ? runToCorner(puzzle.outline, direction) : walkLeg({ direction, steps: 1 });
  }

  useWindowEvent("keydown", (event) => {
    const arrow = ARROWS.find(({ key }) => key === event.key);
    const taken = event.altKey || event.ctrlKey || event.metaKey || (event.target as Element).closest(OWNS_ARROW_KEYS);
    if (!play || !arrow || taken) return;
    event.preventDefault();
    const move = moveTowards(arrow.direction, event);
    // A key that is held down runs into the next corner.
    play(event.repeat ? ifLegal(move) : move);
  });

  return (
    <>
      <div ref={frame}>
        {width > 0 && <Plot scene={scene} width={width} showRoute={showRoute || hinted !== undefined} />}
      </div>
      <Legend scene={scene} />
      <div class="walk-controls">
        <div class="arrow-pad">
          {ARROWS.map(({ direction, icon }) => (
            <Button
              key={direction}
              label={words.directions[direction]}
              icon={icon}
              look="icon"
              disabled={!play || !state.directions.includes(direction)}
              onClick={(event) => play?.(moveTowards(direction, event))}
            />
          ))}
        </div>
        <div>
          <Checkbox label={words.showRoute} checked={showRoute} onChange={setShowRoute} />
          {play && <Checkbox label={words.toCorner} checked={toCorner} onChange={setToCorner} />}
        </div>
      </div>
      {play && <p class="instructions">{words.instructions}</p>}
    </>
  );
}

function Legend({ scene: { puzzle, state } }: { scene: WalkScene }): VNode {
  const entries = [
    { Marker: Character, name: words.character, point: state.position },
    { Marker: Item, name: words.item, point: puzzle.item },
    { Marker: Start, name: words.start, point: puzzle.character },
  ];
  return (
    <ul class="legend">
      {entries.map(({ Marker, name, point }) => (
        <li key={name}>
          <svg viewBox="-12 -12 24 24" aria-hidden="true">
            <Marker />
          </svg>
          {name} {formatPoint(point)}
        </li>
      ))}
    </ul>
  );
}
