import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql";
import { send } from "../api/send";

/** Nothing here makes the server replay a log. */
const ListSessions = graphql(`
  query ListSessions($after: String) {
    sessions(after: $after) {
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

/** Always from the top, because any change moves a session there. */
export async function listSessions(pages: number): Promise<{ sessions: SavedSession[]; more: boolean }> {
  const sessions: SavedSession[] = [];
  let reached: Page["pageInfo"] = { hasNextPage: true, endCursor: null };
  for (let count = 0; count < pages && reached.hasNextPage; count++) {
    const page: Page = (await send(ListSessions, { after: reached.endCursor })).sessions;
    sessions.push(...page.nodes);
    reached = page.pageInfo;
  }
  return { sessions, more: reached.hasNextPage };
}
