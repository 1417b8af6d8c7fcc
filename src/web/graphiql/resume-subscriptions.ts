import { useEditorContext, useExecutionContext } from "@graphiql/react";
import { useEffect, useRef } from "react";

/** GraphiQL reads a tab's operation 100 ms after showing it, and would until then run the last tab's. */
const SETTLE_MS = 250;

/** GraphiQL stops a subscription when its tab is left. This runs it again when the tab is shown again. */
export function ResumeSubscriptions(): null {
  const { tabs, activeTabIndex } = useEditorContext({ nonNull: true });
  const execution = useExecutionContext({ nonNull: true });
  const tab = tabs[activeTabIndex].id;
  const interrupted = useRef(new Set<string>());
  const last = useRef({ tab, execution });

  useEffect(() => {
    if (last.current.tab !== tab && last.current.execution.isSubscribed) interrupted.current.add(last.current.tab);
    last.current = { tab, execution };
  });

  useEffect(() => {
    const timer = setTimeout(() => {
      const latest = last.current.execution;
      if (interrupted.current.delete(tab) && !latest.isSubscribed) latest.run();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [tab]);

  return null;
}
