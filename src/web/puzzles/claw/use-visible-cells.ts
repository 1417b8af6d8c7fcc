import { useLayoutEffect, useState } from "preact/hooks";
import type { Zoom } from "../use-zoom";

/** Cells come and go by blocks, ahead of the scrolling. One block holds the largest original board. */
const BLOCK = 30;

/** Indexes from `from` up to, but not including, `to`. */
interface Span {
  readonly from: number;
  readonly to: number;
}

interface Visible {
  readonly columns: Span;
  readonly rows: Span;
}

/** The part of a scrolling board that is worth drawing. All 40,000 dolls of the largest would take seconds. */
export function useVisibleCells({ scroller, cell }: Zoom, across: number, down: number): Visible {
  const [visible, setVisible] = useState<Visible>({ columns: { from: 0, to: BLOCK }, rows: { from: 0, to: BLOCK } });

  useLayoutEffect(() => {
    const element = scroller.current!;
    const measure = (): void =>
      setVisible({
        columns: spanOf(element.scrollLeft, element.clientWidth, element.scrollWidth / across),
        rows: spanOf(element.scrollTop, element.clientHeight, element.scrollHeight / down),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller, cell, across, down]);

  return visible;
}

function spanOf(start: number, length: number, cell: number): Span {
  const spare = 4 * cell;
  const blocksTo = (pixels: number): number => Math.max(0, pixels) / cell / BLOCK;
  return { from: BLOCK * Math.floor(blocksTo(start - spare)), to: BLOCK * Math.ceil(blocksTo(start + length + spare)) };
}
