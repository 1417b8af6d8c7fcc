import { CircleCheck, Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatCount, language } from "../language";
import type { PuzzleView, Scene } from "../puzzles/view";
import { visit } from "../route";
import { useStore } from "../ui/use-store";
import { words } from "./words";

interface Props {
  readonly view: PuzzleView;
  readonly scene: Scene;
  /** How many more moves are in effect than one version before. */
  readonly gained: number;
  /** Missing in free play, where the answer is only the score at the start. */
  readonly answer?: number;
}

export function Scoreboard(props: Props): VNode {
  const { view, scene, answer } = props;
  const { score, moveCount, scriptLeft, finished } = scene.state;
  const sentence = useMemo(() => describeEvent(props), [scene]);
  const fault = describeFault(useStore(visit).parameters);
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
    </div>
  );
}

function describeEvent({ view, scene: { puzzle, before, state }, gained, answer }: Props): string {
  if (before) return view.describeMove({ puzzle, before, after: state }, language);
  if (gained === 0) return `${words.atStart} ${answer === undefined ? view.words.summary : view.words.answer(answer)}`;
  return gained > 0 ? words.redone(gained) : words.undone(-gained);
}

/** `check --play` says in the address what the learner's solution did with this puzzle. */
function describeFault(parameters: URLSearchParams): string | undefined {
  const name = (["returned", "threw", "timeout"] as const).find((name) => parameters.has(name));
  return name && words.solution[name](parameters.get(name)!);
}
