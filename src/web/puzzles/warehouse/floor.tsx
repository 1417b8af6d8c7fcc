import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../../puzzles/rules";
import type { Aim } from "../use-aim";
import type { Spot, Zoom } from "../use-zoom";
import { Containers } from "./containers";
import { keepWhere, type Layer, type Layers, letterAt } from "./layers";
import { words } from "./words";

/** The strip of outside that is drawn all round, in cells. */
const MARGIN = 0.4;

export function floorSize(rows: Layer): { width: number; height: number } {
  return { width: rows[0].length + 2 * MARGIN, height: rows.length + 2 * MARGIN };
}

export function spotOf(rows: Layer, { row, column }: Cell): Spot {
  const { width, height } = floorSize(rows);
  return { x: (MARGIN + column - 0.5) / width, y: (MARGIN + row - 0.5) / height };
}

interface Props {
  readonly layers: Layers;
  readonly moveCount: number;
  /** The request whose haul is shown. */
  readonly preview?: string;
  readonly aim: Aim<string>;
  readonly zoom: Zoom;
}

export function Floor({ layers, moveCount, preview, aim, zoom }: Props): VNode {
  const { rows, sealed, last } = layers;
  const { width, height } = floorSize(rows);

  const aimed = useMemo(
    () => preview && keepWhere(preview.length === 1 ? layers.reachable : rows, (letter) => letter === preview[0]),
    [layers, preview],
  );

  function letterUnder({ currentTarget, clientX, clientY }: MouseEvent): string | undefined {
    const box = (currentTarget as Element).getBoundingClientRect();
    const toCell = (pixels: number): number => Math.ceil(pixels / zoom.cell - MARGIN);
    return letterAt(rows, { row: toCell(clientY - box.top), column: toCell(clientX - box.left) });
  }

  return (
    <div ref={zoom.frame} class="board-frame">
      <div
        ref={zoom.scroller}
        class="board-scroller"
        tabIndex={0}
        role="img"
        aria-label={words.board(rows.length, rows[0].length)}
      >
        <svg
          class={aim.target ? "floor aiming" : "floor"}
          style={{ "--cell-pixels": zoom.cell }}
          width={width * zoom.cell}
          height={height * zoom.cell}
          viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
          onPointerMove={(event) => aim.hover(letterUnder(event), event)}
          onPointerLeave={(event) => aim.hover(undefined, event)}
          onClick={(event) => aim.press(letterUnder(event), event)}
        >
          <pattern id="hatch" width={0.2} height={0.2} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <rect class="hatch-ground" width={0.2} height={0.2} />
            <rect class="hatch-line" width={0.06} height={0.2} />
          </pattern>
          <path class="sealed" d={squares(sealed)} />
          {last && <Containers key={moveCount} rows={last.taken} look="taken" />}
          <Containers rows={layers.blocked} look="blocked" />
          <Containers rows={layers.reachable} look="reachable" />
          {last && <path class="stayed" d={squares(last.stayed)} />}
          {aimed && <Containers rows={aimed} look="aimed" />}
        </svg>
      </div>
    </div>
  );
}

function squares(cells: readonly Cell[]): string {
  return cells.map(({ row, column }) => `M${column} ${row}h-1v-1h1z`).join("");
}
