import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const CELL_PIXELS = { roomy: 44, largest: 96 };
const MOST_DOUBLINGS = 3;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A place on a board, in fractions of its width and height from the top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Board {
  /** In cells. */
  readonly cells: Size;
  /** In pixels: what the board needs beside its cells. */
  readonly margin?: Size;
  /** In pixels. A board that would need smaller cells to fit scrolls instead. */
  readonly leastCell?: number;
  /** When these change, and none of them is in view, the view moves to the first. */
  readonly follow: readonly Spot[];
}

export interface Zoom {
  /** The room that the board has, with the element that scrolls it inside. */
  readonly frame: RefObject<HTMLDivElement | null>;
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly room: Size;
  /** The side of a cell, in pixels. */
  readonly cell: number;
  /** Each is missing where the zoom goes no further that way. */
  readonly zoomIn?: () => void;
  readonly zoomOut?: () => void;
}

/** Fits a board into its frame, doubles it on request, and keeps the move in view. */
export function useZoom({ cells, margin = { width: 0, height: 0 }, leastCell = 0, follow }: Board): Zoom {
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const centre = useRef<Spot>({ x: 0.5, y: 0.5 });
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  const [doublings, setDoublings] = useState(0);

  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = (): void => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  // A pixel is spared, or rounding could bring scroll bars to a board that fits.
  const fitting = (side: keyof Size): number => (room[side] - margin[side] - 1) / cells[side];
  const fitted = Math.max(leastCell, Math.min(fitting("width"), fitting("height"), CELL_PIXELS.largest));
  const cell = fitted * 2 ** doublings;

  useLayoutEffect(() => {
    if (doublings > 0) centreOn(scroller.current!, centre.current, "instant");
  }, [doublings]);

  useLayoutEffect(() => {
    const element = scroller.current!;
    if (follow.length === 0 || follow.some((spot) => isInView(element, spot))) return;
    centreOn(element, follow[0], matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth");
  }, [JSON.stringify(follow), cell]);

  function zoomBy(change: number): void {
    centre.current = centreOf(scroller.current!);
    setDoublings(doublings + change);
  }

  return {
    frame,
    scroller,
    room,
    cell,
    zoomIn: cell < CELL_PIXELS.roomy && doublings < MOST_DOUBLINGS ? () => zoomBy(1) : undefined,
    zoomOut: doublings > 0 ? () => zoomBy(-1) : undefined,
  };
}

function centreOf({ scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight }: Element): Spot {
  return { x: (scrollLeft + clientWidth / 2) / scrollWidth, y: (scrollTop + clientHeight / 2) / scrollHeight };
}

function centreOn(element: Element, { x, y }: Spot, behavior: ScrollBehavior): void {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = element;
  element.scrollTo({ left: x * scrollWidth - clientWidth / 2, top: y * scrollHeight - clientHeight / 2, behavior });
}

/** A spot at the very edge of the view does not count, since what stands there is cut off. */
function isInView(element: Element, { x, y }: Spot): boolean {
  const centre = centreOf(element);
  const reach = 0.42;
  return (
    Math.abs(x - centre.x) * element.scrollWidth < reach * element.clientWidth &&
    Math.abs(y - centre.y) * element.scrollHeight < reach * element.clientHeight
  );
}
