import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point, WalkPuzzle } from "../../../puzzles/rules";
import { formatPoint } from "../../../puzzles/walk/geometry";
import { survey } from "../../../puzzles/walk/survey";
import { useZoom, type Zoom } from "../use-zoom";
import type { Scene } from "../view";
import { axisOver, type Range, rangeAround } from "./axis";
import { Character, Item, Start } from "./markers";
import { trailOf } from "./moves";
import { words } from "./words";

const MARGIN = { left: 40, right: 16, top: 12, bottom: 24 };
const SHORTEST_AXIS = 100;

function rangesOf({ puzzle: { outline } }: Scene<WalkPuzzle>): [Range, Range] {
  return [rangeAround(outline.map(({ x }) => x)), rangeAround(outline.map(({ y }) => y))];
}

/** Follows the character. */
export function usePlotZoom(scene: Scene<WalkPuzzle>): Zoom {
  const [across, up] = rangesOf(scene);
  const { x, y } = scene.state.position;
  return useZoom({
    cells: { width: across.span, height: up.span },
    margin: { width: MARGIN.left + MARGIN.right, height: MARGIN.top + MARGIN.bottom },
    leastCell: SHORTEST_AXIS / Math.max(across.span, up.span),
    follow: [{ x: (x - across.from) / across.span, y: 1 - (y - up.from) / up.span }],
  });
}

interface Props {
  readonly scene: Scene<WalkPuzzle>;
  /** The shortest way, where it may be shown. */
  readonly route?: readonly Point[];
  readonly zoom: Zoom;
}

export function Plot({ scene, route, zoom }: Props): VNode {
  const name = words.board(formatPoint(scene.state.position), formatPoint(scene.puzzle.item));
  return (
    <div ref={zoom.frame} class="board-frame">
      <div ref={zoom.scroller} class="board-scroller" tabIndex={0} role="img" aria-label={name}>
        {/* The key keeps the character from gliding to its place when only the scale has changed. */}
        <Drawing key={zoom.cell} scene={scene} route={route} zoom={zoom} />
      </div>
    </div>
  );
}

/** Drawn in pixels, so that labels and markers keep their size however far the coordinates go. */
function Drawing({ scene, route, zoom }: Props): VNode {
  const { puzzle, state } = scene;
  const trail = useMemo(() => trailOf(puzzle, state.playedMoves), [scene]);
  const { gap } = useMemo(() => survey(puzzle), []);
  // A very thin shape is stretched, or its two sides would be one line.
  const [across, up] = rangesOf(scene).map((range) => axisOver(range, Math.max(zoom.cell, SHORTEST_AXIS / range.span)));

  const [left, bottom] = [MARGIN.left, MARGIN.top + up.length];
  const toX = (x: number): number => left + across.offsetOf(x);
  const toY = (y: number): number => bottom - up.offsetOf(y);
  const place = ({ x, y }: Point): Point => ({ x: toX(x), y: toY(y) });
  const points = (corners: readonly Point[]): string => corners.map(({ x, y }) => `${toX(x)},${toY(y)}`).join(" ");

  return (
    <svg class="plot" width={left + across.length + MARGIN.right} height={bottom + MARGIN.bottom}>
      {across.ticks.map((x) => (
        <g key={`x ${x}`} class="tick" transform={`translate(${toX(x)} ${bottom})`}>
          <line y2={-up.length} />
          <text y={18} text-anchor="middle">
            {x}
          </text>
        </g>
      ))}
      {up.ticks.map((y) => (
        <g key={`y ${y}`} class="tick" transform={`translate(${left} ${toY(y)})`}>
          <line x2={across.length} />
          <text x={-8} y={4} text-anchor="end">
            {y}
          </text>
        </g>
      ))}
      <path class="axes" d={`M${left} ${MARGIN.top}V${bottom}h${across.length}`} />
      <g>
        {puzzle.rectangle.map(([x1, y1, x2, y2], index) => (
          <path
            key={index}
            class="rectangle tinted"
            style={{ "--tint": index }}
            d={`M${toX(x1)} ${toY(y1)}H${toX(x2)}V${toY(y2)}H${toX(x1)}z`}
          />
        ))}
      </g>
      <polyline class="trail" points={points(trail)} />
      <polygon class="outline" points={points(puzzle.outline)} />
      {route && <polyline class="route" points={points(route)} />}
      {state.finished && gap && <polyline class="gap" points={points(gap)} />}
      <Start at={place(puzzle.character)} />
      <Item at={place(puzzle.item)} />
      <Character at={place(state.position)} />
    </svg>
  );
}
