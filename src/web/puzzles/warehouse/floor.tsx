import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { followsOneMove } from "../view";
import type { WarehouseScene } from "./api";
import { Containers } from "./containers";
import { keepWhere, letterAt, splitByReach } from "./layers";
import type { Aim } from "./use-aim";
import { words } from "./words";

/** The strip of outside that is drawn all round, in cells. */
const MARGIN = 0.4;

interface Props {
  readonly scene: WarehouseScene;
  /** The request whose haul is shown. */
  readonly preview?: string;
  readonly aim: Aim;
}

export function Floor({ scene, preview, aim }: Props): VNode {
  const { rows, reachable, sealed } = scene.state;
  const [width, height] = [rows[0].length + 2 * MARGIN, rows.length + 2 * MARGIN];

  const layers = useMemo(() => splitByReach(rows, reachable), [scene]);
  const taken = useMemo(() => keepWhere(scene.before.rows, (_, cell) => !letterAt(rows, cell)), [scene]);
  const aimed = useMemo(
    () => preview && keepWhere(preview.length === 1 ? layers.reachable : rows, (letter) => letter === preview[0]),
    [layers, preview],
  );

  function letterUnder({ currentTarget, clientX, clientY }: MouseEvent): string | undefined {
    const box = (currentTarget as Element).getBoundingClientRect();
    const toCell = (pixels: number): number => Math.ceil((pixels * width) / box.width - MARGIN);
    return letterAt(rows, { row: toCell(clientY - box.top), column: toCell(clientX - box.left) });
  }

  return (
    <div class="board-scroller" tabIndex={0} role="img" aria-label={words.board(rows.length, rows[0].length)}>
      <svg
        class={aim.letter ? "floor aiming" : "floor"}
        style={{ "--across": width, "--down": height }}
        viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
        onPointerMove={(event) => aim.hover(letterUnder(event), event)}
        onPointerLeave={(event) => aim.hover(undefined, event)}
        onClick={(event) => aim.press(letterUnder(event), event)}
      >
        <pattern id="hatch" width={0.2} height={0.2} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect class="hatch-ground" width={0.2} height={0.2} />
          <rect class="hatch-line" width={0.06} height={0.2} />
        </pattern>
        <path class="sealed" d={sealed.map(({ row, column }) => `M${column} ${row}h-1v-1h1z`).join("")} />
        {followsOneMove(scene) && <Containers key={scene.state.moveCount} rows={taken} look="taken" />}
        <Containers rows={layers.blocked} look="blocked" />
        <Containers rows={layers.reachable} look="reachable" />
        {aimed && <Containers rows={aimed} look="aimed" />}
      </svg>
    </div>
  );
}
