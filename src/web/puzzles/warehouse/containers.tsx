import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { EMPTY, type Layer, tintOf } from "./layers";

/** Letters are set in finer units than cells, since browsers misplace a font that is under one unit high. */
const TEXT_UNITS = 100;

interface Props {
  readonly rows: Layer;
  readonly look: "reachable" | "blocked" | "aimed" | "taken";
}

/** One path a letter and one text a row, since an element for each of 40,000 containers would be too slow. */
export function Containers({ rows, look }: Props): VNode {
  return useMemo(
    () => (
      <g class={`containers ${look}`}>
        {Array.from(outlinesByLetter(rows), ([letter, outline]) => (
          <path key={letter} class="tinted" style={{ "--tint": tintOf(letter) }} d={outline} />
        ))}
        {rows.map((letters, y) => (
          <Letters key={y} letters={letters} y={y} />
        ))}
      </g>
    ),
    [rows, look],
  );
}

function Letters({ letters, y }: { letters: string; y: number }): VNode {
  const centres = [...letters].flatMap((letter, x) => (letter === EMPTY ? [] : [TEXT_UNITS * (x + 0.5)]));
  return (
    <text x={centres.join(" ")} y={TEXT_UNITS * (y + 0.5)} dy="0.36em" transform={`scale(${1 / TEXT_UNITS})`}>
      {letters.replaceAll(EMPTY, "")}
    </text>
  );
}

function outlinesByLetter(rows: Layer): Map<string, string> {
  const outlines = new Map<string, string>();
  rows.forEach((letters, y) => {
    [...letters].forEach((letter, x) => {
      if (letter !== EMPTY) outlines.set(letter, `${outlines.get(letter) ?? ""}M${x}.07 ${y}.07h.86v.86h-.86z`);
    });
  });
  return outlines;
}
