import type { ResultOf, VariablesOf } from "gql.tada";
import type { PuzzleKind } from "../../puzzles/rules";
import { hasCode } from "../api/failure";
import { graphql } from "../api/graphql";
import { identity } from "../api/identity";
import { callOf } from "../api/post";
import { send } from "../api/send";
import { subscribe } from "../api/subscribe";
import { views } from "../puzzles/views";
import { visit } from "../route";

/** Nothing here makes the server replay a log. */
const ListSessions = graphql(`
  query ListSessions($kind: PuzzleKind, $search: String, $alsoUntitled: [PuzzleKind!], $after: String) {
    sessions(kind: $kind, search: $search, alsoUntitled: $alsoUntitled, after: $after) {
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

/** Any change moves a session to the top or changes the count, so this stands for every search and every page. */
const WatchSessions = graphql(`
  subscription WatchSessions {
    sessionsUpdated(first: 1) {
      nodes {
        id
        title
        version
      }
      totalCount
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
  /** The signal of the identity that they were listed for. They are shown to no other. */
  readonly whose: AbortSignal;
  readonly sessions: readonly SavedSession[];
  readonly more: boolean;
  readonly isFiltered: boolean;
}

/** Always from the top, because any change moves a session there. */
export async function listSessions({ search, kind, pages }: Wanted): Promise<Listing> {
  const whose = identity.value.signal;
  // An untitled session is shown under its puzzle's name.
  const text = search.trim().toLowerCase();
  const alsoUntitled = views.filter(({ words }) => words.name.toLowerCase().includes(text)).map((view) => view.kind);

  const sessions: SavedSession[] = [];
  let reached: Page["pageInfo"] = { hasNextPage: true, endCursor: null };
  for (let count = 0; count < pages && reached.hasNextPage; count++) {
    const page = await loadPage({ kind, search, alsoUntitled, after: reached.endCursor });
    sessions.push(...page.nodes);
    reached = page.pageInfo;
  }
  return { whose, sessions, more: reached.hasNextPage, isFiltered: Boolean(kind ?? text) };
}

/** Calls `onChange` when the list may have changed, which is at each try while the socket is down. */
export function watchSessions(onChange: () => void): () => void {
  const stop = subscribe(callOf(WatchSessions, {}), {
    onResult: onChange,
    onFailure: (failure) => (failure.temporary ? onChange() : stop()),
  });
  return stop;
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
