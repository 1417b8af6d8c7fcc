import { followsOneMove } from "../view";
import type { Cell, WarehouseScene } from "./api";
import { cellsOf, letterAt, touching, without } from "./layers";
import { words } from "./words";

export interface LastRequest {
  readonly request: string;
  readonly taken: readonly Cell[];
  /** The containers of the same letter that the forklift could not reach. */
  readonly stayed: readonly Cell[];
}

/** What the scene's event did, if it was one request. */
export function lastRequest(scene: WarehouseScene): LastRequest | undefined {
  if (!followsOneMove(scene)) return undefined;
  const { state, before } = scene;
  const request = state.playedMoves.at(-1)!;
  const asked = cellsOf(before.rows, request[0]);
  const stayed = asked.filter((cell) => letterAt(state.rows, cell));
  return { request, taken: without(asked, stayed), stayed };
}

/** Says what a request did, and why it did no more. */
export function describeRequest(scene: WarehouseScene): string {
  const { request, taken, stayed } = lastRequest(scene)!;
  const { state, before } = scene;
  const uncovered = stayed.length - without(stayed, state.reachable).length;
  const besideHole = touching(stayed, before.sealed).length > 0;
  const opened = without(before.sealed, state.sealed);
  const sealed = without(state.sealed, before.sealed);
  return [
    (request.length === 1 ? words.forkliftTook : words.craneTook)(request[0], taken.length),
    stayed.length > 0 && words.stayedBlocked(stayed),
    uncovered > 0 && words.uncovered(uncovered),
    besideHole && words.besideHole,
    opened.length > 0 && words.opened(opened),
    sealed.length > 0 && words.leftSealed(sealed),
  ]
    .filter(Boolean)
    .join(" ");
}
