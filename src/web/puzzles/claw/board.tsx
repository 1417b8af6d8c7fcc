import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../view";
import { type ClawScene, pick } from "./api";
import { Basket } from "./basket";
import { Doll } from "./doll";
import { words } from "./words";

const ROOMY_SIDE = 12;
const BASKET_ROOM = { least: 3, most: 28 };

export function Board({ scene, hinted, play }: BoardProps<ClawScene>): VNode {
  const { board, tops, moveCount } = scene.state;
  const clawAt = Number(hinted ?? scene.moves[moveCount]);
  // The columns are one stop for the Tab key, and the arrow keys move among them.
  const [tabStop, setTabStop] = useState(1);

  return (
    <>
      <div
        class={Math.max(board.length, tops.length) <= ROOMY_SIDE ? "machine roomy" : "machine"}
        style={{ "--across": tops.length, "--down": board.length }}
      >
        <div class="board-scroller cabinet">
          <div class="columns" role="toolbar" aria-label={words.board} onKeyDown={focusNeighbour}>
            {tops.map((top, index) => {
              const column = index + 1;
              return (
                <button
                  key={column}
                  class={column === clawAt ? "column next" : "column"}
                  tabIndex={column === tabStop ? 0 : -1}
                  aria-label={words.column(column, top)}
                  aria-disabled={!play}
                  onFocus={() => setTabStop(column)}
                  onClick={() => play?.(pick(column))}
                >
                  <span class="column-head">
                    {column}
                    <svg viewBox="0 0 20 12">
                      <path d="M10 0v3M4.5 11a5.8 5.8 0 1 1 11 0" />
                    </svg>
                  </span>
                  <Pile kinds={board.map((row) => row[index])} />
                </button>
              );
            })}
          </div>
        </div>
        <Basket scene={scene} room={Math.min(Math.max(board.length, BASKET_ROOM.least), BASKET_ROOM.most)} />
      </div>
      {play && <p class="instructions">{words.instructions}</p>}
    </>
  );
}

/** A move changes one column, so the others are not drawn again. */
function Pile({ kinds }: { kinds: readonly number[] }): VNode {
  return useMemo(
    () => <span class="pile">{kinds.map((kind, row) => kind > 0 && <Doll key={row} kind={kind} row={row} />)}</span>,
    [kinds.join()],
  );
}

function focusNeighbour(event: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = event.target as Element;
  const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (!(neighbour instanceof HTMLElement)) return;
  event.preventDefault();
  neighbour.focus();
}
