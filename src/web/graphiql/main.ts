import "./graphiql.css";
import { createGraphiQLFetcher, type Fetcher } from "@graphiql/toolkit";
import { GraphiQL, type GraphiQLProps } from "graphiql";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { HTTP_URL, SOCKET_URL } from "../api/addresses";
import { graphql } from "../api/graphql";
import { send } from "../api/send";
import { authorization } from "../api/token";
import { sessionInAddress } from "../route";
import { firstTabs, tabsForSession } from "./tabs";

const CountSessions = graphql(`
  query CountSessions {
    sessions(first: 0) {
      totalCount
    }
  }
`);

const plainFetcher = createGraphiQLFetcher({
  url: HTTP_URL,
  subscriptionUrl: SOCKET_URL,
  enableIncrementalDelivery: false,
});

/** Calls as the page's player, unless the header editor names another. */
const fetcher: Fetcher = (operation, options) => {
  const typed = Object.entries(options?.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value] as const);
  return plainFetcher(operation, { ...options, headers: { ...authorization(), ...Object.fromEntries(typed) } });
};

/** Tabs saved on an earlier visit would hide those made for a session, and must not be overwritten by them. */
const noStorage = { length: 0, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };

function opening(sessionId: string | undefined): Partial<GraphiQLProps> {
  if (!sessionId) return { defaultTabs: firstTabs };
  const defaultTabs = tabsForSession(sessionId);
  // GraphiQL overlooks the variables of the first of its default tabs.
  return { defaultTabs, variables: defaultTabs[0].variables, storage: noStorage };
}

// Listing needs a player on a public server, so this gets one. GraphiQL itself reports a server that is down.
await send(CountSessions, {}).catch(() => {});

createRoot(document.getElementById("graphiql")!).render(
  createElement(GraphiQL, { fetcher, defaultEditorToolsVisibility: "variables", ...opening(sessionInAddress()) }),
);
