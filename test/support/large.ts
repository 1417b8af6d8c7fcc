import { times } from "./helpers";

export const aliases = (count: number, field: string) => times(count, (index) => `a${index}: ${field}`).join(" ");
export const square = (side: number) =>
  times(side, (row) => times(side, (column) => 1 + ((row * 31 + column * 17) % 100)));
