import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { written } from "../../api/commands";
import { Choice } from "../../ui/choice";
import { BoardFoot, Legend } from "../board-foot";
import { Keys } from "../keys";
import { useAim } from "../use-aim";
import { useZoom } from "../use-zoom";
import type { BoardProps } from "../view";
import type { WarehouseScene } from "./api";
import { Containers } from "./containers";
import { Floor, floorSize, spotOf } from "./floor";
import { lastRequest } from "./last-request";
import { letterAt, lettersIn, tintOf } from "./layers";
import { words } from "./words";

/** Smaller than this, containers could not be told apart even by colour. */
const LEAST_CELL = 4;

type Machine = keyof typeof words.machines;

export function Board({ scene, hinted, play }: BoardProps<WarehouseScene>): VNode {
  const { rows, reachable, options } = scene.state;
  const [machine, setMachine] = useState<Machine>("forklift");
  const requestFor = (letter: string): string => (machine === "crane" ? letter + letter : letter);
  const aim = useAim<string>((letter) => play?.(written(requestFor(letter))));

  const haulOf = (letter: string): number =>
    options.find(({ request }) => request === requestFor(letter))?.removes ?? 0;
  const describe = (letter: string): string => words.preview(words.machines[machine], letter, haulOf(letter));

  // A letter keeps its key when its last container goes, so that a double click cannot land on the next one.
  const keys = useMemo(() => lettersIn(scene.puzzle.storage), [scene]).map((letter) => ({
    target: letter,
    description: describe(letter),
    note: haulOf(letter),
    tint: haulOf(letter) > 0 ? tintOf(letter) : undefined,
  }));

  const last = useMemo(() => lastRequest(scene), [scene]);
  const followed = hinted ? reachable.filter((cell) => letterAt(rows, cell) === hinted) : (last?.taken ?? []);
  const zoom = useZoom({
    cells: floorSize(rows),
    leastCell: LEAST_CELL,
    follow: followed.map((cell) => spotOf(rows, cell)),
  });

  return (
    <>
      <div class="requests">
        <Choice label={words.machine} options={words.machines} value={machine} onChange={setMachine} />
        <Keys keys={keys} aim={aim} next={hinted} disabled={!play} />
      </div>
      <Floor scene={scene} last={last} preview={aim.target ? requestFor(aim.target) : hinted} aim={aim} zoom={zoom} />
      <BoardFoot
        zoom={zoom}
        aim={aim}
        preview={aim.target && describe(aim.target)}
        instructions={play && words.instructions}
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
