export function listOf<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** The list with one run of items left out. The runs start as long as they can be, and halve down to one item. */
export function* shorterLists<Item>(items: readonly Item[], shortest: number): Generator<Item[]> {
  for (let run = items.length - shortest; run >= 1; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let end = items.length; end > 0; end -= run) {
      yield items.toSpliced(Math.max(0, end - run), Math.min(run, end));
    }
  }
}
