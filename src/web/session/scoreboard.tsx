import { CircleCheck, Flag } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatCount, language } from "../language";
import type { PuzzleView, Scene } from "../puzzles/view";
import { words } from "./words";

interface Props {
  readonly view: PuzzleView;
  readonly scene: Scene;
  /** How many more moves are in effect than one version before. */
  readonly gained: number;
  /** Missing in free play, where the answer is only the score at the start. */
  readonly answer?: number;
  /** What a solution that was checked made of this puzzle. */
  readonly fault?: string;
  /** The hint's button. */
  readonly children: ComponentChildren;
}

export function Scoreboard(props: Props): VNode {
  const { view, scene, answer, fault, children } = props;
  const { score, moveCount, scriptLeft, finished } = scene.state;
  const sentence = useMemo(() => describeEvent(props), [scene]);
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
            <dd>{formatCount(figure)}</dd>
          </div>
        ))}
      </dl>
      {fault && (
        <p class="fault" tabIndex={0}>
          {words.rightAnswer(answer ?? scene.puzzle.answer)} {fault}
        </p>
      )}
      <div class="news" aria-live="polite" tabIndex={0}>
        {finished && (
          <p class="verdict">
            <Flag size={16} /> {view.words.finished}
          </p>
        )}
        {!fault && moveCount > 0 && scriptLeft === 0 && score === answer && (
          <p class="verdict">
            <CircleCheck size={16} /> {words.matchesAnswer}
          </p>
        )}
        <p class="sentence">{sentence}</p>
      </div>
      {children}
    </div>
  );
}

function describeEvent({ view, scene: { puzzle, before, state }, gained, answer }: Props): string {
  if (before) return view.describeMove({ puzzle, before, after: state }, language);
  if (gained === 0) return `${words.atStart} ${answer === undefined ? view.words.summary : view.words.answer(answer)}`;
  return gained > 0 ? words.redone(gained) : words.undone(-gained);
}
