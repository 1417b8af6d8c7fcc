import "./app.css";
import { SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { departures } from "../api/identity";
import icon from "../icon.svg";
import { JoinPage } from "../lesson/join-page";
import { LessonPage } from "../lesson/lesson-page";
import { problemAddress, views } from "../puzzles/views";
import { sessionAddress, START_ADDRESS, visit } from "../route";
import { DeadEnd, SessionPage } from "../session/session-page";
import { StartPage } from "../start/start-page";
import { openDialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { useStore } from "../ui/use-store";
import { MessageBar } from "./message-bar";
import { PlayerButton } from "./player-button";
import { PlayerDialog } from "./player-dialog";
import { Status } from "./status";
import { words } from "./words";

const PAGES = { session: SessionPage, join: JoinPage, lesson: LessonPage };

export function App(): VNode {
  const { isStart, sessionId, view, signal } = useStore(visit);
  const Page = view && PAGES[view];
  const departed = useStore(departures);
  const dialog = useStore(openDialog);
  const [showsPlayer, setShowsPlayer] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const startPageScroll = useRef(0);

  // As after a real page load, the keyboard starts again from the top, and Back returns to the same place.
  useLayoutEffect(() => {
    const element = scroller.current!;
    element.querySelector("main")?.focus({ preventScroll: true });
    element.scrollTop = isStart ? startPageScroll.current : 0;
    if (isStart) signal.addEventListener("abort", () => (startPageScroll.current = element.scrollTop));
  }, [signal]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href={START_ADDRESS}>
          <img src={icon} alt="" width={22} height={22} />
          <span>Puzzle Sessions</span>
        </a>
        <Status />
        <PlayerButton onClick={() => setShowsPlayer(true)} />
        <a href={`graphiql${sessionId ? sessionAddress(sessionId) : ""}`} target="_blank">
          GraphiQL
        </a>
      </header>
      <div ref={scroller} class="scroller">
        <main key={departed} tabIndex={-1}>
          {isStart && <StartPage />}
          {Page && sessionId && <Page key={sessionId} id={sessionId} />}
          {!isStart && !sessionId && (
            <DeadEnd>
              <Notice tone="failure" icon={SearchX} text={words.unknownAddress} />
            </DeadEnd>
          )}
        </main>
        <footer class="credit">
          {words.credit}
          {views.map((view) => (
            <a key={view.kind} href={problemAddress(view)} rel="noreferrer">
              {view.words.problem}
            </a>
          ))}
        </footer>
      </div>
      <MessageBar onShowKey={() => setShowsPlayer(true)} />
      {dialog}
      {showsPlayer && <PlayerDialog onClose={() => setShowsPlayer(false)} />}
    </>
  );
}
