import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Choice } from "../../ui/choice";
import type { BoardProps } from "../view";
import { applyRequest, type WarehouseScene } from "./api";
import { Containers } from "./containers";
import { Floor } from "./floor";
import { lettersIn, tintOf } from "./layers";
import { useAim } from "./use-aim";
import { words } from "./words";

type Machine = keyof typeof words.machines;

export function Board({ scene, hinted, play }: BoardProps<WarehouseScene>): VNode {
  const [machine, setMachine] = useState<Machine>("forklift");
  const requestFor = (letter: string): string => (machine === "crane" ? letter + letter : letter);
  const aim = useAim((letter) => play?.(applyRequest(requestFor(letter))));

  const { options } = scene.state;
  const haulOf = (letter: string): number =>
    options.find(({ request }) => request === requestFor(letter))?.removes ?? 0;
  const describe = (letter: string): string => words.preview(words.machines[machine], letter, haulOf(letter));

  // A letter keeps its key when its last container goes, so that a double click cannot land on the next one.
  const letters = useMemo(() => lettersIn(scene.puzzle.storage), [scene]);

  return (
    <>
      <div class="requests">
        <Choice label={words.machine} options={words.machines} value={machine} onChange={setMachine} />
        {letters.map((letter) => (
          <button
            key={letter}
            class={haulOf(letter) > 0 ? "letter tinted useful" : "letter tinted"}
            style={{ "--tint": tintOf(letter) }}
            aria-disabled={!play}
            onPointerMove={(event) => aim.hover(letter, event)}
            onPointerLeave={(event) => aim.hover(undefined, event)}
            onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && aim.set(letter)}
            onBlur={() => aim.letter === letter && aim.set(undefined)}
            onClick={(event) => aim.press(letter, event)}
          >
            <span class="spoken">{describe(letter)}</span>
            <span aria-hidden="true">{letter}</span>
            <small aria-hidden="true">{haulOf(letter)}</small>
          </button>
        ))}
      </div>
      <p class="instructions preview">{aim.letter ? describe(aim.letter) : play && words.instructions}</p>
      <Floor scene={scene} preview={aim.letter ? requestFor(aim.letter) : hinted} aim={aim} />
      <Legend />
    </>
  );
}

function Legend(): VNode {
  const samples = {
    [words.reachable]: <Containers rows={["A"]} look="reachable" />,
    [words.blocked]: <Containers rows={["A"]} look="blocked" />,
    [words.outside]: <rect class="outside" width={1} height={1} />,
    [words.sealed]: <rect class="sealed" width={1} height={1} />,
  };
  return (
    <ul class="legend">
      {Object.entries(samples).map(([meaning, sample]) => (
        <li key={meaning}>
          <svg viewBox="0 0 1 1" aria-hidden="true">
            {sample}
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
