import "./app.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import icon from "./icon.svg";
import { translated } from "./language";
import { problemAddress, views } from "./puzzles/views";
import { sessionInAddress, START_ADDRESS } from "./route";
import { SessionPage } from "./session/session-page";
import { StartPage } from "./start/start-page";
import { clearToast, Toast } from "./ui/toast";
import { useWindowEvent } from "./ui/use-window-event";

const words = translated({
  en: { credit: "The problems are by Programmers:" },
  ko: { credit: "문제 출처: 프로그래머스" },
});

export function App(): VNode {
  const [sessionId, setSessionId] = useState(sessionInAddress);
  const main = useRef<HTMLElement>(null);

  useWindowEvent("hashchange", () => {
    setSessionId(sessionInAddress());
    clearToast();
    // As after a real page load, eyes and keyboard start again from the top.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  return (
    <>
      <header class="masthead">
        <a class="brand" href={START_ADDRESS}>
          <img src={icon} alt="" width={22} height={22} />
          Puzzle Sessions
        </a>
        <a href={`graphiql${location.hash}`} target="_blank">
          GraphiQL
        </a>
      </header>
      <main ref={main} tabIndex={-1}>
        {sessionId ? <SessionPage key={sessionId} id={sessionId} /> : <StartPage />}
        <Toast />
      </main>
      <footer class="credit">
        {words.credit}
        {views.map((view) => (
          <a key={view.kind} href={problemAddress(view)} rel="noreferrer">
            {view.words.problem}
          </a>
        ))}
      </footer>
    </>
  );
}
