import type { ResultOf, VariablesOf } from "gql.tada";
import type { PuzzleKind } from "../../puzzles/rules";
import { hasCode } from "../api/failure";
import { graphql } from "../api/graphql";
import { identity } from "../api/identity";
import { callOf } from "../api/post";
import { send } from "../api/send";
import { language } from "../language";
import { views } from "../puzzles/views";
import { visit } from "../route";
import { visibleText } from "../session/title";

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

type Pages = Pick<Listing, "sessions" | "more">;

export async function listSessions(wanted: Wanted): Promise<Listing> {
  const { token } = identity.value;
  const lists = await Promise.all([loadPages(wanted), ...kindsNamed(wanted).map((kind) => loadUntitled(kind, wanted))]);
  const found = new Map(lists.flatMap(({ sessions }) => sessions).map((session) => [session.id, session]));
  return {
    token,
    sessions: [...found.values()].sort((one, other) => other.updatedAt.localeCompare(one.updatedAt)),
    more: lists.some(({ more }) => more),
    isFiltered: Boolean(wanted.kind ?? wanted.search.trim()),
  };
}

/** An untitled session is shown under its puzzle's name, which the server's search knows only in English. */
function kindsNamed({ search, kind }: Wanted): PuzzleKind[] {
  const text = search.trim();
  if (language === "en" || text === "") return [];
  const named = views.filter(({ words }) => words.name.includes(text)).map((view) => view.kind);
  return named.filter((other) => other === (kind ?? other));
}

async function loadUntitled(kind: PuzzleKind, { pages }: Wanted): Promise<Pages> {
  const { sessions, more } = await loadPages({ kind, search: kind, pages });
  return { sessions: sessions.filter(({ title }) => !visibleText(title)), more };
}

/** Always from the top, because any change moves a session there. */
async function loadPages({ search, kind, pages }: Wanted): Promise<Pages> {
  const sessions: SavedSession[] = [];
  let reached: Page["pageInfo"] = { hasNextPage: true, endCursor: null };
  for (let count = 0; count < pages && reached.hasNextPage; count++) {
    const page = await loadPage({ kind, search, after: reached.endCursor });
    sessions.push(...page.nodes);
    reached = page.pageInfo;
  }
  return { sessions, more: reached.hasNextPage };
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
