import "./graphiql.css";
import { GraphiQL, type GraphiQLProps } from "graphiql";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { checkIdentity, watchIdentity } from "../api/attempt";
import { departures, withIdentity } from "../api/identity";
import { visit } from "../route";
import { graphiqlStorage } from "../storage";
import { fetcher } from "./fetcher";
import { ResumeSubscriptions } from "./resume-subscriptions";
import { firstTabs, tabsForSession } from "./tabs";

const LONGEST_WAIT_MS = 3000;

const NAMESPACE = /^graphiql:/;

/** GraphiQL writes after a pause, which must not bring back what a player who has left had typed. */
function storageUntilDeparture(): GraphiQLProps["storage"] {
  const departed = departures.value;
  const write = (name: string, text: string | null): void => {
    if (departures.value === departed) graphiqlStorage.write(name.replace(NAMESPACE, ""), text);
  };
  return {
    get length() {
      return graphiqlStorage.names().length;
    },
    getItem: (name) => graphiqlStorage.read(name.replace(NAMESPACE, "")),
    setItem: write,
    removeItem: (name) => write(name, null),
    clear: () => graphiqlStorage.clear(),
  };
}

/** Tabs saved on an earlier visit would hide those made for a session, and must not be overwritten by them. */
const noStorage = { length: 0, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };

function opening(sessionId: string | undefined): Partial<GraphiQLProps> {
  if (!sessionId) return { defaultTabs: firstTabs, storage: storageUntilDeparture() };
  const defaultTabs = tabsForSession(sessionId);
  // GraphiQL overlooks the variables of the first of its default tabs.
  return { defaultTabs, variables: defaultTabs[0].variables, storage: noStorage };
}

// The history may be another user's, if the site's login has changed. GraphiQL itself reports a server that is down.
await checkIdentity(withIdentity(AbortSignal.timeout(LONGEST_WAIT_MS))).catch(() => {});
watchIdentity();
departures.listen(() => location.reload());

createRoot(document.getElementById("graphiql")!).render(
  createElement(
    GraphiQL,
    { fetcher, defaultEditorToolsVisibility: "variables", ...opening(visit.value.sessionId) },
    // GraphiQL renders children only in its slots, and their hooks work nowhere else.
    createElement(GraphiQL.Logo, null, "GraphiQL", createElement(ResumeSubscriptions)),
  ),
);
