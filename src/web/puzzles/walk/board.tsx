import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Direction, WalkPuzzle } from "../../../puzzles/rules";
import { formatPoint } from "../../../puzzles/walk/geometry";
import { Button } from "../../ui/button";
import { Checkbox } from "../../ui/checkbox";
import { useWindowEvent } from "../../ui/use-window-event";
import { BoardFoot, Legend } from "../board-foot";
import type { BoardProps } from "../view";
import { Character, Item, Start } from "./markers";
import { runToCorner } from "./moves";
import { Plot, usePlotZoom } from "./plot";
import { words } from "./words";

const ARROWS = [
  { direction: "LEFT", key: "ArrowLeft", icon: ArrowLeft },
  { direction: "UP", key: "ArrowUp", icon: ArrowUp },
  { direction: "DOWN", key: "ArrowDown", icon: ArrowDown },
  { direction: "RIGHT", key: "ArrowRight", icon: ArrowRight },
] as const;

/** Where the arrow keys already mean something. */
const OWNS_ARROW_KEYS = "dialog, textarea, input:not([type=checkbox])";

export function Board({ scene, hinted, playable, play }: BoardProps<WalkPuzzle>): VNode {
  const { puzzle, state } = scene;
  const [isRouteAskedFor, setRouteAskedFor] = useState(false);
  const [toCorner, setToCorner] = useState(false);
  const zoom = usePlotZoom(scene);
  const route = state.finished ? puzzle.start.route : isRouteAskedFor || hinted ? state.route : undefined;

  function walk(direction: Direction, { shiftKey }: KeyboardEvent | MouseEvent): void {
    play(toCorner || shiftKey ? runToCorner(puzzle, state.position, direction) : direction);
  }

  useWindowEvent("keydown", (event) => {
    const arrow = ARROWS.find(({ key }) => key === event.key);
    const taken = event.altKey || event.ctrlKey || event.metaKey || (event.target as Element).closest(OWNS_ARROW_KEYS);
    if (!arrow || taken) return;
    event.preventDefault();
    // A key that is held down runs into the next corner, through no mistake of the player's.
    if (!event.repeat || state.directions.includes(arrow.direction)) walk(arrow.direction, event);
  });

  // A control that was used with the pointer, such as the timeline, hands the arrow keys back to the walk.
  useWindowEvent("click", ({ detail: clicks }) => {
    if (clicks > 0) document.querySelector<HTMLElement>(":is([type=range], [type=radio]):focus")?.blur();
  });

  const legend = state.finished
    ? { [words.trail]: <path class="trail" d="M-8 0h16" />, [words.route]: <path class="route" d="M-8 0h16" /> }
    : { [`${words.character} ${formatPoint(state.position)}`]: <Character /> };

  return (
    <>
      <div class="walk-controls">
        <div class="arrow-pad">
          {ARROWS.map(({ direction, icon }) => (
            <Button
              key={direction}
              label={words.directions[direction]}
              icon={icon}
              look="icon"
              repeats
              dimmed={!playable || !state.directions.includes(direction)}
              onClick={(event) => walk(direction, event)}
            />
          ))}
        </div>
        <Checkbox label={words.toCorner} checked={toCorner} onChange={setToCorner} />
        <Checkbox label={words.showRoute} checked={isRouteAskedFor} onChange={setRouteAskedFor} />
      </div>
      <Plot scene={scene} route={route} zoom={zoom} />
      <BoardFoot zoom={zoom} instructions={playable ? words.instructions : undefined}>
        <Legend
          viewBox="-12 -12 24 24"
          entries={{
            ...legend,
            [`${words.item} ${formatPoint(puzzle.item)}`]: <Item />,
            [`${words.start} ${formatPoint(puzzle.character)}`]: <Start />,
          }}
        />
      </BoardFoot>
    </>
  );
}
