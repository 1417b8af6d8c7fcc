import "./start.css";
import type { VNode } from "preact";
import { Examples } from "./examples";
import { Generator } from "./generator";
import { Paste } from "./paste";
import { SavedSessions } from "./saved-sessions";
import { words } from "./words";

export function StartPage(): VNode {
  return (
    <div class="start-page stack">
      <div class="welcome">
        <h1>{words.headline}</h1>
        <p>{words.introduction}</p>
      </div>
      <Examples />
      <div class="own-puzzles">
        <Generator />
        <Paste />
      </div>
      <SavedSessions />
    </div>
  );
}
