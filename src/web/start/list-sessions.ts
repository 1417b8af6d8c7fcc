import type { ResultOf, VariablesOf } from "gql.tada";
import type { PuzzleKind } from "../../puzzles/rules";
import { hasCode } from "../api/failure";
import { graphql } from "../api/graphql";
import { identity } from "../api/identity";
import { callOf } from "../api/post";
import { send } from "../api/send";
import { visit } from "../route";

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
  /** The sessions are shown only while this is the browser's token. */
  readonly token: string | null;
  readonly sessions: readonly SavedSession[];
  readonly more: boolean;
  readonly isFiltered: boolean;
}

/** Always from the top, because any change moves a session there. */
export async function listSessions({ search, kind, pages }: Wanted): Promise<Listing> {
  const { token } = identity.value;
  const sessions: SavedSession[] = [];
  let reached: Page["pageInfo"] = { hasNextPage: true, endCursor: null };
  for (let count = 0; count < pages && reached.hasNextPage; count++) {
    const page = await loadPage({ kind, search, after: reached.endCursor });
    sessions.push(...page.nodes);
    reached = page.pageInfo;
  }
  return { token, sessions, more: reached.hasNextPage, isFiltered: Boolean(kind ?? search.trim()) };
}

/** A guest whom the server turns away has no sessions, and becomes a player only to start one. */
async function loadPage(variables: VariablesOf<typeof ListSessions>): Promise<Page> {
  try {
    return (await send(callOf(ListSessions, variables), visit.value.signal)).sessions;
  } catch (thrown) {
    if (!hasCode(thrown, "TOKEN_NEEDED")) throw thrown;
    return { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };
  }
}
