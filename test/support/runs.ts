/** How often to try a long property. `npm test` takes the first fifth of its cases, and `test:slow` takes them all. */
export function runs(count: number) {
  return globalThis.ALL_RUNS ? count : count / 5;
}
