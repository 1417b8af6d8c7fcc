/** Counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export function formatPlace({ line, column }: Place): string {
  return `line ${line}, column ${column}`;
}
