import "./doll.css";
import type { VNode } from "preact";

/** A huge number would lose its hue to rounding. */
export function tintOf(kind: number): number {
  return kind % 1000;
}

/** `row` places it in a column, counting from 0 at the top. */
export function Doll({ kind, row }: { kind: number; row?: number }): VNode {
  return (
    <span class="doll tinted" style={{ "--tint": tintOf(kind), "--digits": `${kind}`.length, "--row": row }}>
      {kind}
    </span>
  );
}
