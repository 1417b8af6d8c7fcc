import { TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { graphql } from "../api/graphql";
import { read } from "../api/send";
import { Notice } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { words } from "./words";

const CountParticipants = graphql(`
  query CountParticipants($id: ID!) {
    participants(sessionId: $id, first: 1) {
      totalCount
    }
  }
`);

/** A lesson looks like any other session, and its owner may not expect the table to go with it. */
export function LessonDeleteWarning({ id }: { id: string }): VNode | null {
  const count = useLoad(() => read(CountParticipants, { id }), []).value?.participants.totalCount;
  return count ? <Notice tone="warning" icon={TriangleAlert} text={words.tableGoesToo(count)} /> : null;
}
