import "./app.css";
import { KeyRound } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import icon from "../icon.svg";
import { problemAddress, views } from "../puzzles/views";
import { sessionAddress, START_ADDRESS, visit } from "../route";
import { SessionPage } from "../session/session-page";
import { StartPage } from "../start/start-page";
import { Button } from "../ui/button";
import { useStore } from "../ui/use-store";
import { KeyDialog } from "./key-dialog";
import { MessageBar } from "./message-bar";
import { Status } from "./status";
import { words } from "./words";

export function App(): VNode {
  const here = useStore(visit);
  const { sessionId } = here;
  const [showsKey, setShowsKey] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const startPageScroll = useRef(0);

  // As after a real page load, the keyboard starts again from the top, and Back returns to the same place.
  useLayoutEffect(() => {
    const element = scroller.current!;
    element.querySelector("main")?.focus({ preventScroll: true });
    element.scrollTop = sessionId ? 0 : startPageScroll.current;
    if (!sessionId) here.signal.addEventListener("abort", () => (startPageScroll.current = element.scrollTop));
  }, [here]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href={START_ADDRESS}>
          <img src={icon} alt="" width={22} height={22} />
          <span>Puzzle Sessions</span>
        </a>
        <Status />
        <Button label={words.key} icon={KeyRound} look="icon" onClick={() => setShowsKey(true)} />
        <a href={`graphiql${sessionId ? sessionAddress(sessionId) : ""}`} target="_blank">
          GraphiQL
        </a>
      </header>
      <div ref={scroller} class="scroller">
        <main tabIndex={-1}>{sessionId ? <SessionPage key={sessionId} id={sessionId} /> : <StartPage />}</main>
        <footer class="credit">
          {words.credit}
          {views.map((view) => (
            <a key={view.kind} href={problemAddress(view)} rel="noreferrer">
              {view.words.problem}
            </a>
          ))}
        </footer>
      </div>
      <MessageBar onEnterKey={() => setShowsKey(true)} />
      {showsKey && <KeyDialog onClose={() => setShowsKey(false)} />}
    </>
  );
}
