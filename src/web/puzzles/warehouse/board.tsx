import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { WarehousePuzzle } from "../../../puzzles/rules";
import { cellsOf } from "../../../puzzles/warehouse/describe-move";
import { Choice } from "../../ui/choice";
import { BoardFoot, Legend } from "../board-foot";
import { MoveButtons } from "../move-buttons";
import { useAim } from "../use-aim";
import { useZoom } from "../use-zoom";
import type { BoardProps } from "../view";
import { Containers } from "./containers";
import { Floor, floorSize, spotOf } from "./floor";
import { layersOf, lettersIn, tintOf } from "./layers";
import { words } from "./words";

/** The original problem's largest board always fits. A larger one scrolls, before its containers get too small to see. */
const LARGEST_FITTED = 50;
const LEAST_CELL = 4;

type Machine = keyof typeof words.machines;

export function Board({ scene, hinted, playable, play }: BoardProps<WarehousePuzzle>): VNode {
  const layers = useMemo(() => layersOf(scene), [scene]);
  const options = useMemo(() => scene.state.options, [scene]);
  const { rows, reachable, last } = layers;
  const [machine, setMachine] = useState<Machine>("forklift");
  const requestFor = (letter: string): string => (machine === "crane" ? letter + letter : letter);
  const aim = useAim<string>((letter) => play(requestFor(letter)));

  // A hint is for the forklift, so the button that it marks must send the forklift.
  useLayoutEffect(() => void (hinted && setMachine("forklift")), [hinted]);
  const marked = machine === "forklift" ? hinted : undefined;

  const haulOf = (letter: string): number =>
    options.find(({ request }) => request === requestFor(letter))?.removes ?? 0;
  const describe = (letter: string): string => words.preview(words.machines[machine], letter, haulOf(letter));

  // A letter keeps its button when its last container goes, so that a double click cannot land on the next one.
  const buttons = useMemo(() => lettersIn(scene.puzzle.storage), []).map((letter) => ({
    target: letter,
    description: describe(letter),
    note: haulOf(letter),
    tint: haulOf(letter) > 0 ? tintOf(letter) : undefined,
  }));

  const followed = hinted ? cellsOf(reachable, hinted) : (last?.removed ?? []);
  const zoom = useZoom({
    cells: floorSize(rows),
    leastCell: Math.max(rows.length, rows[0].length) > LARGEST_FITTED ? LEAST_CELL : 0,
    follow: followed.map((cell) => spotOf(rows, cell)),
  });

  return (
    <>
      <div class="requests">
        <Choice label={words.machine} options={words.machines} value={machine} onChange={setMachine} />
        <MoveButtons buttons={buttons} aim={aim} hinted={marked} disabled={!playable} />
      </div>
      <Floor
        layers={layers}
        moveCount={scene.state.moveCount}
        preview={aim.target ? requestFor(aim.target) : marked}
        aim={aim}
        zoom={zoom}
      />
      <BoardFoot
        zoom={zoom}
        aim={aim}
        preview={aim.target && describe(aim.target)}
        instructions={playable ? words.instructions : undefined}
      >
        <Legend
          viewBox="0 0 1 1"
          entries={{
            [words.reachable]: <Containers rows={["A"]} look="reachable" />,
            [words.blocked]: <Containers rows={["A"]} look="blocked" />,
            [words.sealed]: <rect class="sealed" width={1} height={1} />,
            [words.taken]: <Containers rows={["A"]} look="taken" />,
            [words.stayed]: <rect class="stayed" width={1} height={1} />,
          }}
        />
      </BoardFoot>
    </>
  );
}
