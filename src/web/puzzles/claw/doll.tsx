import "./doll.css";
import type { VNode } from "preact";

/** `row` places it in a column, counting from 0 at the top. */
export function Doll({ kind, row }: { kind: number; row?: number }): VNode {
  return (
    <span class="doll tinted" style={{ "--tint": kind % 1000, "--digits": `${kind}`.length, "--row": row }}>
      {kind}
    </span>
  );
}
