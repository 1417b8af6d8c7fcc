const LEAST_TICK_GAP = { shortLabels: 24, longLabels: 44 };

/** The stretch of coordinates that is drawn. */
export interface Range {
  readonly from: number;
  readonly span: number;
}

interface Axis {
  readonly length: number;
  readonly ticks: readonly number[];
  /** In pixels from the start of the axis. */
  readonly offsetOf: (value: number) => number;
}

/** With some room at both ends. */
export function rangeAround(values: readonly number[]): Range {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const room = Math.max(1, Math.round((most - least) / 40));
  return { from: least - room, span: most - least + 2 * room };
}

export function axisOver({ from, span }: Range, pixelsPerUnit: number): Axis {
  const gap = from + span < 100 ? LEAST_TICK_GAP.shortLabels : LEAST_TICK_GAP.longLabels;
  const step = roundStep(gap / pixelsPerUnit);
  const ticks = [];
  for (let tick = Math.ceil(Math.max(0, from) / step) * step; tick <= from + span; tick += step) ticks.push(tick);
  return { length: span * pixelsPerUnit, ticks, offsetOf: (value) => (value - from) * pixelsPerUnit };
}

/** The first of 1, 2, 5, 10, 20… that is large enough. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [1, 2, 5].map((digit) => digit * power).find((step) => step >= least) ?? 10 * power;
}
