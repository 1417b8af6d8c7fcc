// Read once: in a `vm` context, such as Jest's, looking up a global costs more than all the rest of these loops.
const { clz32, imul } = Math;

const ROW_WORDS = 2;

/** Cells are numbered in reading order, with a border all round and every row padded to this length. */
export const STRIDE = 32 * ROW_WORDS;

/** A set of cells, 32 to a word. A plain array, because a typed one is slower to copy. */
export type CellSet = number[];

export function cellAt(rowIndex: number, columnIndex: number): number {
  return (rowIndex + 1) * STRIDE + columnIndex + 1;
}

export function emptyCellSet(height: number): CellSet {
  return Array.from({ length: (height + 2) * ROW_WORDS }, () => 0);
}

export function has(set: CellSet, cell: number): boolean {
  return (set[cell >> 5] & (1 << cell)) !== 0;
}

export function toggle(set: CellSet, cell: number): void {
  set[cell >> 5] ^= 1 << cell;
}

export function cellsInBoth(a: CellSet, b: CellSet): number[] {
  const cells: number[] = [];
  for (let word = 0; word < a.length; word++) {
    for (let bits = a[word] & b[word]; bits !== 0; bits &= bits - 1) {
      cells.push(32 * word + 31 - clz32(bits & -bits));
    }
  }
  return cells;
}

/**
 * Adds up how many steps each cell of the set is from the nearest cell outside it, by peeling the set and
 * counting what is left each time. `wordsRead` is what that cost.
 */
export function totalDepth(set: CellSet): { depth: number; wordsRead: number } {
  const core = set.slice();
  let depth = 0;
  let wordsRead = 0;
  for (let first = ROW_WORDS, last = core.length - ROW_WORDS - 1; first <= last;) {
    wordsRead += last - first + 1;
    depth += peel(core, first, last);
    while (first <= last && core[first] === 0) first++;
    while (first <= last && core[last] === 0) last--;
  }
  return { depth, wordsRead };
}

/** Takes away each cell that lacks a neighbour, and returns the size that the set had. Other words must be 0. */
function peel(set: CellSet, firstWord: number, lastWord: number): number {
  let size = 0;
  // The two words before this one as they were: the one to its left and, a row being two words, the one above.
  let left = 0;
  let above = 0;
  for (let word = firstWord; word <= lastWord; word++) {
    const bits = set[word];
    size += countBits(bits);
    set[word] &= above & set[word + ROW_WORDS] & ((bits << 1) | (left >>> 31)) & ((bits >>> 1) | (set[word + 1] << 31));
    above = left;
    left = bits;
  }
  return size;
}

/** Sums the bits in twos, fours and eights, and then the four bytes with one multiplication. */
export function countBits(bits: number): number {
  const twos = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
