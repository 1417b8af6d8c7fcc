import type { VNode } from "preact";
import type { Point } from "../../../puzzles/rules";

/** Each marker has a shape of its own, and is placed in pixels. */
interface Props {
  readonly at?: Point;
}

function placed({ x, y }: Point = { x: 0, y: 0 }): { translate: string } {
  return { translate: `${x}px ${y}px` };
}

export function Character({ at }: Props): VNode {
  return (
    <g class="character" style={placed(at)}>
      <circle r={11} />
      <path d="M-3.5-3.5v1.5M3.5-3.5v1.5M-4 3q4 3.5 8 0" />
    </g>
  );
}

export function Item({ at }: Props): VNode {
  return <path class="item" style={placed(at)} d="M0-13l4 8 9 1.5-6.5 6.5 1.5 9-8-4.5-8 4.5 1.5-9-6.5-6.5 9-1.5z" />;
}

export function Start({ at }: Props): VNode {
  return <circle class="start" style={placed(at)} r={5} />;
}
