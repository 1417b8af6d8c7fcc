import "./graphiql.css";
import { createGraphiQLFetcher, type Fetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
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

// Listing needs a player on a public server, so this gets one. GraphiQL itself reports a server that is down.
await send(CountSessions, {}).catch(() => {});

const sessionId = sessionInAddress();
const tabs = sessionId ? { defaultTabs: tabsForSession(sessionId), storage: noStorage } : { defaultTabs: firstTabs };
createRoot(document.getElementById("graphiql")!).render(
  createElement(GraphiQL, { fetcher, defaultEditorToolsVisibility: "variables", ...tabs }),
);
