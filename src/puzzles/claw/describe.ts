import type { ClawPosition } from "./position";

export function describePick(position: ClawPosition, column: number): string {
  const { doll, popped } = position.pick(column);
  if (doll === null) return `Column ${column} is empty, so nothing happens.`;
  const top = position.basket().at(-1);
  if (top === undefined) return `Doll ${doll} goes into the empty basket.`;
  return `Doll ${doll} lands on doll ${top}${popped ? ", and both vanish" : ""}.`;
}
