import { followsOneMove } from "../view";
import type { ClawScene } from "./api";

interface LastPick {
  readonly doll: number;
  readonly popped: boolean;
}

/** What the scene's event brought to the basket, if it brought one doll. */
export function lastPick(scene: ClawScene): LastPick | undefined {
  const [now, before] = [scene.state.basket, scene.before.basket];
  if (!followsOneMove(scene) || now.length === before.length) return undefined;
  const popped = now.length < before.length;
  return { doll: (popped ? before : now).at(-1)!, popped };
}
