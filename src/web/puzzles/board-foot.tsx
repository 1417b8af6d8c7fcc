import { type LucideIcon, X, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { translated } from "../language";
import { Button } from "../ui/button";
import type { Aim } from "./use-aim";
import type { Zoom } from "./use-zoom";

const words = translated({
  en: { zoomIn: "Zoom in", zoomOut: "Zoom out", tapAgain: "Tap again to play it.", clear: "Clear the preview" },
  ko: { zoomIn: "확대", zoomOut: "축소", tapAgain: "한 번 더 탭하면 실행합니다.", clear: "미리 보기 지우기" },
});

interface Props<Target> {
  readonly zoom: Zoom;
  readonly aim?: Aim<Target>;
  /** What the move that is aimed at would do. */
  readonly preview?: string;
  /** Missing when the board is only to be looked at. */
  readonly instructions?: string;
  /** The legend. */
  readonly children?: ComponentChildren;
}

/** The strip under a board. Its height is fixed, so that a preview never moves the board from under the pointer. */
export function BoardFoot<Target>({ zoom, aim, preview, instructions, children }: Props<Target>): VNode {
  const { zoomIn, zoomOut } = zoom;
  return (
    <div class="board-foot">
      <div class="captions">
        {preview ? (
          <p class="preview">
            {preview}
            {aim?.isTapped && instructions && <span class="muted"> {words.tapAgain}</span>}
          </p>
        ) : (
          <p class="instructions">{instructions}</p>
        )}
        {children}
      </div>
      {aim?.isTapped && <Button label={words.clear} icon={X} look="icon" onClick={() => aim.set(undefined)} />}
      {(zoomIn ?? zoomOut) && (
        <>
          {zoomButton(words.zoomOut, ZoomOut, zoomOut)}
          {zoomButton(words.zoomIn, ZoomIn, zoomIn)}
        </>
      )}
    </div>
  );
}

function zoomButton(label: string, icon: LucideIcon, zoom?: () => void): VNode {
  return <Button label={label} icon={icon} look="icon" repeats disabled={!zoom} onClick={() => zoom?.()} />;
}

/** Each entry is a sample that is drawn in `viewBox`, under its meaning. */
export function Legend({ viewBox, entries }: { viewBox: string; entries: Record<string, VNode> }): VNode {
  return (
    <ul class="legend">
      {Object.entries(entries).map(([meaning, sample]) => (
        <li key={meaning}>
          <svg viewBox={viewBox} aria-hidden="true">
            {sample}
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
