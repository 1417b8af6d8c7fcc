import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ClawPuzzle, ClawState } from "../../../puzzles/rules";
import { allowRepeat } from "../../ui/double-click";
import { BoardFoot } from "../board-foot";
import { MoveButtons } from "../move-buttons";
import { useAim } from "../use-aim";
import { type Spot, useZoom } from "../use-zoom";
import type { BoardProps } from "../view";
import { Basket } from "./basket";
import { Doll, tintOf } from "./doll";
import { useVisibleCells } from "./use-visible-cells";
import { words } from "./words";

/** The original problem's largest board always fits. A larger one would be too many dolls to draw at once. */
const LARGEST_FITTED = 30;
const CELL_PIXELS = { unfitted: 22, numbered: 17, withEars: 36 };
/** The cabinet's walls and the columns' numbers, and the gap before the basket. */
const MARGIN = { width: 52, height: 32 };
/** In cells. */
const CLAW_HEIGHT = 0.6;
/** On a phone, no more columns than this are each as wide as a finger. */
const MOST_TAPPED_COLUMNS = 5;

export function Board({ scene, hinted, playable, play }: BoardProps<ClawPuzzle>): VNode {
  const script = useMemo(() => scene.puzzle.moves, []);
  const { board, tops, moveCount, playedMoves } = useMemo(() => {
    const { board, tops, moveCount, playedMoves } = scene.state;
    return { board, tops, moveCount, playedMoves };
  }, [scene]);
  const aim = useAim(pick);
  const next = Number(hinted ?? script[moveCount]) || undefined;
  // The columns are one stop for the Tab key, and the arrow keys move among them.
  const [tabStop, setTabStop] = useState(1);
  const hasButtons = tops.length > MOST_TAPPED_COLUMNS && matchMedia("(pointer: coarse)").matches;

  // Picking one column twice running is how a pair is usually made.
  function pick(column: number): void {
    allowRepeat();
    play(`${column}`);
  }

  // The view goes ahead to the next move, unless the user is picking columns of their own.
  const isLed = hinted !== undefined || moveCount === 0 || playedMoves.at(-1) === `${script[moveCount - 1]}`;
  const followed = aim.target ?? (isLed ? next : undefined);
  const zoom = useZoom({
    cells: { width: tops.length + 1, height: board.length + CLAW_HEIGHT },
    margin: MARGIN,
    leastCell: Math.max(board.length, tops.length) > LARGEST_FITTED ? CELL_PIXELS.unfitted : 0,
    follow: followed ? [topOf(board, followed)] : [],
  });

  const { columns, rows } = useVisibleCells(zoom, tops.length, board.length);
  const visibleKinds = (index: number): number[] =>
    index >= columns.from && index < columns.to ? board.slice(rows.from, rows.to).map((row) => row[index]) : [];
  const buttons = tops.map((top, index) => ({
    target: index + 1,
    description: words.column(index + 1, top),
    note: top ?? "–",
    tint: top === null ? undefined : tintOf(top),
  }));
  const size = zoom.cell >= CELL_PIXELS.withEars ? "roomy" : zoom.cell < CELL_PIXELS.numbered ? "cramped" : "";

  return (
    <>
      {hasButtons && (
        <MoveButtons buttons={buttons} aim={aim} hinted={hinted ? next : undefined} disabled={!playable} />
      )}
      <div
        ref={zoom.frame}
        class={`board-frame machine ${size}`}
        style={{ "--cell": `${zoom.cell}px`, "--down": board.length }}
      >
        <div ref={zoom.scroller} class="board-scroller cabinet" tabIndex={hasButtons ? 0 : undefined}>
          <div
            class="columns"
            role={hasButtons ? "img" : "toolbar"}
            aria-label={words.board}
            onKeyDown={focusNeighbour}
          >
            {buttons.map(({ target: column, description }, index) => {
              const look = `column${column === next ? " next" : ""}${column === aim.target ? " aimed" : ""}`;
              const drawing = <Column column={column} kinds={visibleKinds(index)} firstRow={rows.from} />;
              return hasButtons ? (
                <span key={column} class={look} onClick={(event) => aim.press(column, event)}>
                  {drawing}
                </span>
              ) : (
                <button
                  key={column}
                  class={look}
                  tabIndex={column === tabStop ? 0 : -1}
                  aria-disabled={!playable}
                  onFocus={() => setTabStop(column)}
                  onClick={() => pick(column)}
                >
                  <span class="spoken">{description}</span>
                  {drawing}
                </button>
              );
            })}
          </div>
        </div>
        <Basket scene={scene} rows={board.length} zoom={zoom} />
      </div>
      <BoardFoot
        zoom={zoom}
        aim={aim}
        preview={aim.target === undefined ? undefined : buttons[aim.target - 1].description}
        instructions={playable ? (hasButtons ? words.tapInstructions : words.instructions) : undefined}
      />
    </>
  );
}

/** A move changes one column, so the others are not drawn again. */
function Column({ column, kinds, firstRow }: { column: number; kinds: readonly number[]; firstRow: number }): VNode {
  return useMemo(
    () => (
      <>
        <span class="column-head" aria-hidden="true">
          <span>{column}</span>
          <svg viewBox="0 0 20 12">
            <path d="M10 0v3M4.5 11a5.8 5.8 0 1 1 11 0" />
          </svg>
        </span>
        <span class="pile" aria-hidden="true">
          {kinds.map((kind, index) => kind > 0 && <Doll key={firstRow + index} kind={kind} row={firstRow + index} />)}
        </span>
      </>
    ),
    [kinds.join(), firstRow],
  );
}

/** Where a column's top doll is, or its foot when it is empty. */
function topOf(board: ClawState["board"], column: number): Spot {
  const row = board.findIndex((dolls) => dolls[column - 1] > 0);
  return { x: (column - 0.5) / board[0].length, y: row === -1 ? 1 : (row + 0.5) / board.length };
}

function focusNeighbour(event: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = event.target as Element;
  const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (!(neighbour instanceof HTMLElement)) return;
  event.preventDefault();
  neighbour.focus();
}
