import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ifLegal, type Move, written } from "../../api/commands";
import { Button } from "../../ui/button";
import { Checkbox } from "../../ui/checkbox";
import { useWindowEvent } from "../../ui/use-window-event";
import { BoardFoot, Legend } from "../board-foot";
import type { BoardProps } from "../view";
import { runToCorner, type WalkScene } from "./api";
import { type Direction, formatPoint } from "./geometry";
import { Character, Item, Start } from "./markers";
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

export function Board({ scene, hinted, play }: BoardProps<WalkScene>): VNode {
  const { puzzle, state } = scene;
  const [isRouteAskedFor, setRouteAskedFor] = useState(false);
  const [toCorner, setToCorner] = useState(false);
  const zoom = usePlotZoom(scene);
  const route = state.finished ? scene.shortest : isRouteAskedFor || hinted ? state.route : undefined;

  function moveTowards(direction: Direction, { shiftKey }: KeyboardEvent | MouseEvent): Move {
    return toCorner || shiftKey ? runToCorner(puzzle.outline, direction) : written(direction);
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

  const legend = state.finished
    ? { [words.trail]: <path class="trail" d="M-8 0h16" />, [words.route]: <path class="route" d="M-8 0h16" /> }
    : { [`${words.character} ${formatPoint(state.position)}`]: <Character /> };

  return (
    <>
      <Plot scene={scene} route={route} zoom={zoom} />
      <BoardFoot zoom={zoom} instructions={play && words.instructions}>
        <Legend
          viewBox="-12 -12 24 24"
          entries={{
            ...legend,
            [`${words.item} ${formatPoint(puzzle.item)}`]: <Item />,
            [`${words.start} ${formatPoint(puzzle.character)}`]: <Start />,
          }}
        />
      </BoardFoot>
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
        {play && <Checkbox label={words.toCorner} checked={toCorner} onChange={setToCorner} />}
        <Checkbox label={words.showRoute} checked={isRouteAskedFor} onChange={setRouteAskedFor} />
      </div>
    </>
  );
}
