import type { ResultOf } from "gql.tada";
import { connection } from "../api/connection";
import { Failure } from "../api/failure";
import { graphql } from "../api/graphql";
import { callOf } from "../api/post";
import { sendOnce } from "../api/send";
import { subscribe } from "../api/subscribe";

const PAGE_LENGTH = 100;

const ParticipantPage = graphql(`
  fragment ParticipantPage on ParticipantConnection {
    nodes {
      name
      session {
        id
        state {
          score
          moveCount
          scriptLeft
          finished
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
    totalCount
  }
`);

const WatchParticipants = graphql(
  `
    subscription WatchParticipants($id: ID!, $first: Int!, $after: String) {
      page: participantsUpdated(sessionId: $id, first: $first, after: $after) {
        ...ParticipantPage
      }
    }
  `,
  [ParticipantPage],
);

const PollParticipants = graphql(
  `
    query PollParticipants($id: ID!, $first: Int!, $after: String) {
      page: participants(sessionId: $id, first: $first, after: $after) {
        ...ParticipantPage
      }
    }
  `,
  [ParticipantPage],
);

type Page = ResultOf<typeof ParticipantPage>;
export type Participant = Page["nodes"][number];

export interface Roster {
  /** In the order of joining. */
  readonly participants: readonly Participant[];
  /** How many the server left out, because it could not read their logs. */
  readonly unreadable: number;
}

/** Follows everyone who has joined a session, until the returned function is called. */
export function followParticipants(id: string, onChange: (roster: Roster | Failure) => void): () => void {
  const pages: Page[] = [];

  /** A page starts where the one before it ends, so it is followed anew whenever that end moves. */
  function followFrom(index: number, after: string | null): () => void {
    let next: { after: string | null; stop?: () => void } = { after: null };

    function onPage(page: Page): void {
      const end = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
      if (end !== next.after) {
        next.stop?.();
        next = { after: end, stop: end === null ? undefined : followFrom(index + 1, end) };
      }
      pages[index] = page;
      if (end === null) pages.length = index + 1;
      if (!pages.at(-1)!.pageInfo.hasNextPage) onChange(rosterOf(pages));
    }

    const stop = followPage(id, after, onPage, onChange);
    return () => {
      stop();
      next.stop?.();
    };
  }

  connection.update({ socket: "connecting" });
  const stop = followFrom(0, null);
  return () => {
    stop();
    connection.update({ socket: undefined });
  };
}

/** While the socket is down, each failed try at it is made up for by a request. */
function followPage(
  id: string,
  after: string | null,
  onPage: (page: Page) => void,
  onRefused: (failure: Failure) => void,
): () => void {
  const variables = { id, first: PAGE_LENGTH, after };
  let polling: AbortController | undefined;

  async function poll(): Promise<void> {
    polling = new AbortController();
    try {
      const { page } = await sendOnce(callOf(PollParticipants, variables), polling.signal);
      connection.update({ socket: "polling" });
      onPage(page);
    } catch (thrown) {
      const failure = Failure.from(thrown);
      if (failure.temporary) connection.update({ socket: "offline" });
      else if (failure.code !== "ABANDONED") refuse(failure);
    } finally {
      polling = undefined;
    }
  }

  function refuse(failure: Failure): void {
    connection.update({ socket: undefined });
    onRefused(failure);
  }

  function onFailure(failure: Failure): void {
    if (!failure.temporary) refuse(failure);
    else if (!polling) void poll();
  }

  const stop = subscribe<ResultOf<typeof WatchParticipants>>(callOf(WatchParticipants, variables), {
    onFailure,
    onResult({ data, errors = [] }) {
      if (!data) return onFailure(Failure.from(errors[0]));
      polling?.abort();
      connection.update({ socket: "live" });
      onPage(data.page);
    },
  });
  return () => {
    stop();
    polling?.abort();
  };
}

/** When someone leaves, another is on two pages until the later page is read again. */
function rosterOf(pages: readonly Page[]): Roster {
  const bySession = new Map(pages.flatMap(({ nodes }) => nodes).map((node) => [node.session.id, node]));
  const missing = pages.map(({ nodes, pageInfo, totalCount }, index) => {
    const expected = pageInfo.hasNextPage ? PAGE_LENGTH : totalCount - index * PAGE_LENGTH;
    return Math.max(0, expected - nodes.length);
  });
  return { participants: [...bySession.values()], unreadable: missing.reduce((sum, count) => sum + count) };
}
