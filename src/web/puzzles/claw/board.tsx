import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../view";
import { type ClawScene, pick } from "./api";
import { Basket } from "./basket";
import { Doll } from "./doll";
import { useVisibleCells } from "./use-visible-cells";
import { words } from "./words";

const ROOMY_SIDE = 12;
const BASKET_ROOM = { least: 3, most: 28 };

export function Board({ scene, hinted, play }: BoardProps<ClawScene>): VNode {
  const { board, tops, moveCount } = scene.state;
  const clawAt = Number(hinted ?? scene.moves[moveCount]);
  // The columns are one stop for the Tab key, and the arrow keys move among them.
  const [tabStop, setTabStop] = useState(1);

  const cabinet = useRef<HTMLDivElement>(null);
  const { columns, rows } = useVisibleCells(cabinet, tops.length, board.length);
  const visibleKinds = (index: number): number[] =>
    index >= columns.from && index < columns.to ? board.slice(rows.from, rows.to).map((row) => row[index]) : [];

  return (
    <>
      <div
        class={Math.max(board.length, tops.length) <= ROOMY_SIDE ? "machine roomy" : "machine"}
        style={{ "--across": tops.length, "--down": board.length }}
      >
        <div ref={cabinet} class="board-scroller cabinet">
          <div class="columns" role="toolbar" aria-label={words.board} onKeyDown={focusNeighbour}>
            {tops.map((top, index) => {
              const column = index + 1;
              return (
                <button
                  key={column}
                  class={column === clawAt ? "column next" : "column"}
                  tabIndex={column === tabStop ? 0 : -1}
                  aria-disabled={!play}
                  onFocus={() => setTabStop(column)}
                  onClick={() => play?.(pick(column))}
                >
                  <span class="spoken">{words.column(column, top)}</span>
                  <span class="column-head" aria-hidden="true">
                    {column}
                    <svg viewBox="0 0 20 12">
                      <path d="M10 0v3M4.5 11a5.8 5.8 0 1 1 11 0" />
                    </svg>
                  </span>
                  <Pile kinds={visibleKinds(index)} firstRow={rows.from} />
                </button>
              );
            })}
          </div>
        </div>
        <Basket scene={scene} room={Math.min(Math.max(board.length, BASKET_ROOM.least), BASKET_ROOM.most)} />
      </div>
      {play && <p class="instructions">{words.instructions(tops.length)}</p>}
    </>
  );
}

/** A move changes one column, so the others are not drawn again. */
function Pile({ kinds, firstRow }: { kinds: readonly number[]; firstRow: number }): VNode {
  return useMemo(
    () => (
      <span class="pile" aria-hidden="true">
        {kinds.map((kind, index) => kind > 0 && <Doll key={firstRow + index} kind={kind} row={firstRow + index} />)}
      </span>
    ),
    [kinds.join(), firstRow],
  );
}

function focusNeighbour(event: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = event.target as Element;
  const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (!(neighbour instanceof HTMLElement)) return;
  event.preventDefault();
  neighbour.focus();
}
