import type { VNode } from "preact";
import type { WalkScene } from "./api";
import { axisOver, rangeAround } from "./axis";
import { formatPoint, type Point } from "./geometry";
import { Character, Item, Start } from "./markers";
import { words } from "./words";

const MARGIN = { left: 44, right: 18, top: 14, bottom: 26 };
const SHORTEST_AXIS = 140;
/** What the rest of the page needs of the window's height. */
const RESERVED_HEIGHT = 340;

interface Props {
  readonly scene: WalkScene;
  readonly width: number;
  readonly showRoute: boolean;
}

/** Drawn in pixels, so that labels and markers keep their size however far the coordinates go. */
export function Plot({ scene: { puzzle, state }, width, showRoute }: Props): VNode {
  const xRange = rangeAround(puzzle.outline.map(({ x }) => x));
  const yRange = rangeAround(puzzle.outline.map(({ y }) => y));
  const height = Math.max(2 * SHORTEST_AXIS, innerHeight - RESERVED_HEIGHT);
  const scale = Math.min((width - MARGIN.left - MARGIN.right) / xRange.span, height / yRange.span);
  // A very thin shape is stretched, or its two sides would be one line.
  const [across, up] = [xRange, yRange].map((range) => axisOver(range, Math.max(scale, SHORTEST_AXIS / range.span)));

  const [left, bottom] = [MARGIN.left, MARGIN.top + up.length];
  const toX = (x: number): number => left + across.offsetOf(x);
  const toY = (y: number): number => bottom - up.offsetOf(y);
  const place = ({ x, y }: Point): Point => ({ x: toX(x), y: toY(y) });
  const points = (corners: readonly Point[]): string => corners.map(({ x, y }) => `${toX(x)},${toY(y)}`).join(" ");

  return (
    <svg
      class="plot"
      width={left + across.length + MARGIN.right}
      height={bottom + MARGIN.bottom}
      role="img"
      aria-label={words.board(formatPoint(state.position), formatPoint(puzzle.item))}
    >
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
      <polygon class="outline" points={points(puzzle.outline)} />
      {showRoute && <polyline class="route" points={points(state.route)} />}
      <Start at={place(puzzle.character)} />
      <Item at={place(puzzle.item)} />
      <Character at={place(state.position)} />
    </svg>
  );
}
