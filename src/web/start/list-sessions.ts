import type { ResultOf } from "gql.tada";
import { graphql, type PuzzleKind } from "../api/graphql";
import { send } from "../api/send";

/** Nothing here makes the server replay a log. */
const ListSessions = graphql(`
  query ListSessions($kind: PuzzleKind, $search: String, $after: String) {
    sessions(kind: $kind, search: $search, after: $after) {
      nodes {
        id
        kind
        title
        editable
        version
        updatedAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

type Page = ResultOf<typeof ListSessions>["sessions"];
export type SavedSession = Page["nodes"][number];

export interface Wanted {
  readonly search: string;
  readonly kind?: PuzzleKind;
  readonly pages: number;
}

export interface Listing {
  readonly sessions: readonly SavedSession[];
  readonly more: boolean;
  readonly isFiltered: boolean;
}

/** Always from the top, because any change moves a session there. */
export async function listSessions({ search, kind, pages }: Wanted): Promise<Listing> {
  const sessions: SavedSession[] = [];
  let reached: Page["pageInfo"] = { hasNextPage: true, endCursor: null };
  for (let count = 0; count < pages && reached.hasNextPage; count++) {
    const page: Page = (await send(ListSessions, { kind, search, after: reached.endCursor })).sessions;
    sessions.push(...page.nodes);
    reached = page.pageInfo;
  }
  return { sessions, more: reached.hasNextPage, isFiltered: Boolean(kind ?? search.trim()) };
}
