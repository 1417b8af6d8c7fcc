/**
 * A queue whose members are items or queues of their own. It is a linked list, because finding the first key of a
 * `Map` takes longer with each key that has left it.
 */
export class Line<Item> {
  first?: Line<Item>;
  next?: Line<Item>;
  private last?: Line<Item>;
  private previous?: Line<Item>;
  private parent?: Line<Item>;
  private byKey?: Map<unknown, Line<Item>>;

  constructor(
    private readonly key?: unknown,
    private readonly item?: Item,
  ) {}

  /** The item at the very front. A line inside another is never empty. */
  get front(): Item {
    return this.first ? this.first.front : this.item!;
  }

  find(key: unknown): Line<Item> | undefined {
    return this.byKey?.get(key);
  }

  /** Gives the member line of that key. A new one starts at the back. */
  lineFor(key: unknown): Line<Item> {
    this.byKey ??= new Map();
    return this.byKey.get(key) ?? this.byKey.set(key, this.append(new Line(key))).get(key)!;
  }

  push(item: Item): Line<Item> {
    return this.append(new Line(undefined, item));
  }

  /** Goes to the back, and so does each line that it is in. */
  moveToBack(): void {
    const { parent } = this;
    parent?.append(parent.unlink(this));
    parent?.moveToBack();
  }

  /** Leaves its line, and so does each line that this empties. */
  leave(): void {
    const { parent } = this;
    if (!parent) return;
    parent.unlink(this);
    parent.byKey?.delete(this.key);
    if (!parent.first) parent.leave();
  }

  private append(member: Line<Item>): Line<Item> {
    member.parent = this;
    member.previous = this.last;
    if (this.last) this.last.next = member;
    else this.first = member;
    return (this.last = member);
  }

  private unlink(member: Line<Item>): Line<Item> {
    const { previous, next } = member;
    if (previous) previous.next = next;
    else this.first = next;
    if (next) next.previous = previous;
    else this.last = previous;
    member.parent = member.previous = member.next = undefined;
    return member;
  }
}
