import { CircleCheck, Flag } from "lucide-preact";
import type { VNode } from "preact";
import { formatNumber } from "../language";
import { followsOneMove, type PuzzleView, type Scene } from "../puzzles/view";
import { words } from "./words";

interface Props {
  readonly view: PuzzleView;
  readonly scene: Scene;
  /** Missing in free play, where the answer is only the score at the start. */
  readonly answer?: number;
}

export function Scoreboard({ view, scene, answer }: Props): VNode {
  const { score, moveCount, scriptLeft, finished } = scene.state;
  const figures = {
    [view.words.score]: score,
    ...(answer !== undefined && { [words.answer]: answer }),
    [words.moves]: moveCount,
  };

  return (
    <div class="scoreboard card">
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{formatNumber(figure)}</dd>
          </div>
        ))}
      </dl>
      <div class="news" aria-live="polite">
        {finished && (
          <p class="verdict">
            <Flag size={16} /> {view.words.finished}
          </p>
        )}
        {moveCount > 0 && scriptLeft === 0 && score === answer && (
          <p class="verdict">
            <CircleCheck size={16} /> {words.matchesAnswer}
          </p>
        )}
        <p class="sentence">{describeEvent(view, scene, answer)}</p>
      </div>
    </div>
  );
}

function describeEvent(view: PuzzleView, scene: Scene, answer: number | undefined): string {
  if (followsOneMove(scene)) return view.describeMove(scene);
  const gained = scene.state.moveCount - scene.before.moveCount;
  if (gained === 0) return `${words.atStart} ${answer === undefined ? view.words.summary : view.words.answer(answer)}`;
  return gained > 0 ? words.redone(gained) : words.undone(-gained);
}
