import { Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Plan, PuzzleView, Scene } from "../puzzles/view";
import { tabStorage } from "../storage";
import { Button } from "../ui/button";
import { useTask } from "../ui/use-task";
import { MoveList } from "./move-list";
import { words } from "./words";

/** Holds the last plan that this tab was given. */
const PLAN_ITEM = "plan";

interface Promised extends Plan {
  readonly sessionId: string;
  /** The moves that were in effect when the plan was made. */
  readonly after: readonly string[];
}

interface Hint {
  readonly plan?: Plan;
  readonly busy: boolean;
  readonly ask: () => void;
}

/** A plan costs the server a search, so it is made only on request. It is shown for one position. */
export function useHint(sessionId: string, view: PuzzleView, scene: Scene): Hint {
  const [shown, setShown] = useState<Promised>();
  const { busy, run } = useTask();
  const played = shown && scene.state.playedMoves;

  return {
    plan: played && shown?.after.length === played.length ? restOf(shown, played) : undefined,
    busy,
    ask: () => run(async () => setShown(await choosePlan(sessionId, view, scene))),
  };
}

/** A search from further on may find a worse plan, so the one that is being followed is replaced only by a better. */
async function choosePlan(sessionId: string, view: PuzzleView, scene: Scene): Promise<Promised> {
  const here = { sessionId, after: scene.state.playedMoves };
  const promised = tabStorage.readJson<Promised>(PLAN_ITEM);
  const followed = promised?.sessionId === sessionId ? restOf(promised, here.after) : undefined;
  if (followed?.optimal) return { ...followed, ...here };

  const fresh = { ...(await view.loadPlan({ id: sessionId, played: [...here.after] }, scene)), ...here };
  if (followed && isBetter(view, followed, fresh)) return { ...followed, ...here };
  tabStorage.writeJson(PLAN_ITEM, fresh);
  return fresh;
}

/** What is left of a plan, if the moves played since it was made are its own. */
function restOf({ after, moves, score, optimal }: Promised, played: readonly string[]): Plan | undefined {
  const line = [...after, ...moves];
  if (played.length < after.length || played.some((move, index) => move !== line[index])) return undefined;
  return { moves: line.slice(played.length), score, optimal };
}

/** Of two plans that are as good, the first counts as better unless the other is proved best. */
function isBetter({ aim }: PuzzleView, plan: Plan, other: Plan): boolean {
  const lead = (aim === "most" ? 1 : -1) * (plan.score - other.score) || other.moves.length - plan.moves.length;
  return lead > 0 || (lead === 0 && !other.optimal);
}

interface Props {
  readonly view: PuzzleView;
  readonly scene: Scene;
  readonly hint: Hint;
  readonly play?: (move: string) => void;
}

/** One button both asks and plays, so that a finger or the keyboard can follow a plan without moving. */
export function HintButton({ view, scene, hint: { plan, busy, ask }, play }: Props): VNode {
  const move = plan?.moves.at(0);
  const action =
    play && move
      ? { label: words.playHint((view.formatMove ?? String)(move)), onClick: () => play(move) }
      : {
          label: busy ? words.thinking : words.askHint,
          disabled: scene.state.finished || busy || plan !== undefined,
          onClick: ask,
        };
  return <Button icon={Lightbulb} {...action} />;
}

export function HintPanel({ view, scene, hint: { plan } }: Props): VNode {
  return (
    <div class="hint" aria-live="polite">
      {plan && (
        <section class="card stack" aria-label={words.hint}>
          <h2>{words.hint}</h2>
          <p>{view.describePlan(plan, scene)}</p>
          {plan.moves.length > 0 && <MoveList moves={plan.moves.map(view.formatMove ?? String)} next={0} />}
        </section>
      )}
    </div>
  );
}
