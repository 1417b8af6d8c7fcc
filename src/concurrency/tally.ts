interface Entry<Key> {
  readonly key: Key;
  bytes: number;
  index: number;
}

/** Counts bytes by key, and knows their total and the key with most. It is a binary max-heap with an index. */
export class Tally<Key> {
  total = 0;
  private readonly entries = new Map<Key, Entry<Key>>();
  private readonly heap: Entry<Key>[] = [];

  get largest(): Key | undefined {
    return this.heap[0]?.key;
  }

  get(key: Key): number {
    return this.entries.get(key)?.bytes ?? 0;
  }

  /** A key with no bytes is forgotten. */
  set(key: Key, bytes: number): void {
    const entry = this.entries.get(key) ?? (bytes > 0 ? this.add(key) : undefined);
    if (!entry) return;
    this.total += bytes - entry.bytes;
    entry.bytes = bytes;
    if (bytes > 0) this.sift(entry);
    else this.remove(entry);
  }

  private add(key: Key): Entry<Key> {
    const entry = { key, bytes: 0, index: this.heap.length };
    this.heap.push(entry);
    this.entries.set(key, entry);
    return entry;
  }

  private remove(entry: Entry<Key>): void {
    const last = this.heap.at(-1)!;
    this.swap(entry, last);
    this.heap.pop();
    this.entries.delete(entry.key);
    if (last !== entry) this.sift(last);
  }

  private sift(entry: Entry<Key>): void {
    const { heap } = this;
    while (entry.index > 0 && heap[(entry.index - 1) >> 1].bytes < entry.bytes) {
      this.swap(entry, heap[(entry.index - 1) >> 1]);
    }
    for (;;) {
      const [left, right] = [heap.at(2 * entry.index + 1), heap.at(2 * entry.index + 2)];
      const child = right && right.bytes > left!.bytes ? right : left;
      if (!child || child.bytes <= entry.bytes) return;
      this.swap(entry, child);
    }
  }

  private swap(one: Entry<Key>, other: Entry<Key>): void {
    [one.index, other.index] = [other.index, one.index];
    this.heap[one.index] = one;
    this.heap[other.index] = other;
  }
}
