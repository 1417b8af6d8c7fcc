import "./graphiql.css";
import { GraphiQL, type GraphiQLProps } from "graphiql";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { graphql } from "../api/graphql";
import { callOf } from "../api/post";
import { sendAsPlayer } from "../api/send";
import { visit } from "../route";
import { fetcher } from "./fetcher";
import { ResumeSubscriptions } from "./resume-subscriptions";
import { firstTabs, tabsForSession } from "./tabs";

const LONGEST_WAIT_MS = 3000;

const CountSessions = graphql(`
  query CountSessions {
    sessions(first: 0) {
      totalCount
    }
  }
`);

/** Tabs saved on an earlier visit would hide those made for a session, and must not be overwritten by them. */
const noStorage = { length: 0, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };

function opening(sessionId: string | undefined): Partial<GraphiQLProps> {
  if (!sessionId) return { defaultTabs: firstTabs };
  const defaultTabs = tabsForSession(sessionId);
  // GraphiQL overlooks the variables of the first of its default tabs.
  return { defaultTabs, variables: defaultTabs[0].variables, storage: noStorage };
}

// Listing needs a player on a public server, so this gets one. GraphiQL itself reports a server that is down.
await sendAsPlayer(callOf(CountSessions, {}), AbortSignal.timeout(LONGEST_WAIT_MS)).catch(() => {});

createRoot(document.getElementById("graphiql")!).render(
  createElement(
    GraphiQL,
    { fetcher, defaultEditorToolsVisibility: "variables", ...opening(visit.value.sessionId) },
    // GraphiQL renders children only in its slots, and their hooks work nowhere else.
    createElement(GraphiQL.Logo, null, "GraphiQL", createElement(ResumeSubscriptions)),
  ),
);
