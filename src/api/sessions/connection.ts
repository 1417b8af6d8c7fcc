import { Field, Int, ObjectType } from "type-graphql";

@ObjectType({ description: "Where a page stands in its list." })
class PageInfo {
  @Field(() => Boolean, { description: "Whether there is more after this page." })
  hasNextPage!: boolean;

  @Field(() => Boolean, { description: "Whether this page was asked for with `after`." })
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true, description: "The first item's cursor. Null for an empty page." })
  startCursor?: string;

  @Field(() => String, { nullable: true, description: "Pass it as `after` for the next page. Null for an empty page." })
  endCursor?: string;
}

export interface Page<Node> {
  readonly nodes: readonly Promise<Node>[];
  /** The indexes of items that are not shown. They still count in `pageInfo`, so that paging gets past them. */
  readonly leftOut?: ReadonlySet<number>;
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly cursorAt: (index: number) => string;
  /** The length of the whole list, or the way to count it. */
  readonly total: number | (() => Promise<number>);
}

/** Makes the `<name>Connection` and `<name>Edge` types for pages of one type. */
export function connectionOf<Node>(name: string, nodeType: () => object): new (page: Page<Node>) => object {
  @ObjectType(`${name}Edge`, { description: `A ${name} and its place in the list.` })
  class Edge {
    @Field(() => String, { description: "Pass it as `after` to go on from here." })
    cursor!: string;

    @Field(nodeType, { description: "The item." })
    node!: Node;
  }

  @ObjectType(`${name}Connection`, { description: `A page of a list of ${name}.` })
  class Connection {
    /** It is kept, so that aliases do not count again. */
    private counted?: Promise<number>;

    constructor(private readonly page: Page<Node>) {}

    @Field(() => [Edge], { description: "The items, each with its cursor." })
    get edges(): Promise<Edge>[] {
      const { nodes, cursorAt } = this.page;
      return this.shown(nodes.map(async (node, index) => ({ cursor: cursorAt(index), node: await node })));
    }

    @Field(() => [nodeType()], { description: "The items." })
    get nodes(): Page<Node>["nodes"] {
      return this.shown(this.page.nodes);
    }

    @Field(() => PageInfo, { description: "Where this page stands." })
    get pageInfo(): PageInfo {
      const { nodes, cursorAt, hasNextPage, hasPreviousPage } = this.page;
      const cursors = nodes.length > 0 && { startCursor: cursorAt(0), endCursor: cursorAt(nodes.length - 1) };
      return { hasNextPage, hasPreviousPage, ...cursors };
    }

    @Field(() => Int, { description: "The length of the whole list." })
    get totalCount(): number | Promise<number> {
      const { total } = this.page;
      return typeof total === "number" ? total : (this.counted ??= total());
    }

    private shown<Item>(items: readonly Item[]): Item[] {
      return items.filter((_, index) => !this.page.leftOut?.has(index));
    }
  }
  return Connection;
}
