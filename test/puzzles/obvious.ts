// Slow, obvious solvers, which share no code with the real ones.

const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The cells that a flood from (-1, -1) reaches, within -1 to `size` both ways. */
function flood(size: number, isOpen: (a: number, b: number) => boolean, start = [-1, -1]) {
  const reached = new Set([`${start}`]);
  const pending = [start];
  for (const [a, b] of pending) {
    for (const [da, db] of SIDES) {
      const next = [a + da, b + db];
      if (next.some((n) => n < -1 || n > size) || reached.has(`${next}`) || !isOpen(next[0], next[1])) continue;
      reached.add(`${next}`);
      pending.push(next);
    }
  }
  return (a: number, b: number) => reached.has(`${[a, b]}`);
}

export function obviousWarehouse(storage: string[], requests: string[]) {
  const grid = storage.map((row) => [...row]);
  const cells = grid.flatMap((row, r) => row.map((_, c) => [r, c]));
  const shown = (found: number[][]) => found.map(([r, c]) => ({ row: r + 1, column: c + 1 }));
  const look = () => {
    const isOutside = flood(Math.max(grid.length, grid[0].length), (r, c) => (grid[r]?.[c] ?? ".") === ".");
    const full = cells.filter(([r, c]) => grid[r][c] !== ".");
    return {
      full,
      reachable: full.filter(([r, c]) => SIDES.some(([dr, dc]) => isOutside(r + dr, c + dc))),
      sealed: cells.filter(([r, c]) => grid[r][c] === "." && !isOutside(r, c)),
    };
  };

  let removed: number[][] = [];
  for (const request of requests) {
    removed = look()[request.length === 1 ? "reachable" : "full"].filter(([r, c]) => grid[r][c] === request[0]);
    for (const [r, c] of removed) grid[r][c] = ".";
  }
  const { full, reachable, sealed } = look();
  const rows = grid.map((row) => row.join(""));
  return { score: full.length, rows, reachable: shown(reachable), sealed: shown(sealed), removed: shown(removed) };
}

export function obviousClaw(initial: number[][], moves: number[]) {
  const board = initial.map((row) => [...row]);
  const basket: number[] = [];
  let score = 0;
  for (const move of moves) {
    const row = board.find((dolls) => dolls[move - 1] !== 0);
    if (!row) continue;
    basket.push(row[move - 1]);
    row[move - 1] = 0;
    if (basket.at(-1) === basket.at(-2)) score += basket.splice(-2).length;
  }
  return { score, board, basket };
}

/** Every point of the outer outline, clockwise from the lowest of the leftmost, or why there is no such thing. */
export function obviousOutline(rectangles: number[][]): number[][] | "apart" | "touches itself" {
  const size = Math.max(...rectangles.flat());
  const isCovered = (x: number, y: number) => rectangles.some(([l, b, r, t]) => l <= x && x < r && b <= y && y < t);
  const [start] = rectangles.map(([x, y]) => [x, y]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);

  // On a doubled grid, rectangles that are one unit apart do not touch.
  const isOnShape = (x: number, y: number) =>
    rectangles.some(([l, b, r, t]) => 2 * l <= x && x <= 2 * r && 2 * b <= y && y <= 2 * t);
  const isJoined = flood(2 * size, isOnShape, [2 * start[0], 2 * start[1]]);
  if (!rectangles.every(([x, y]) => isJoined(2 * x, 2 * y))) return "apart";

  const isOutside = flood(size, (x, y) => !isCovered(x, y));
  const points = [start];
  for (;;) {
    const [x, y] = points.at(-1);
    // The unit squares round the point, clockwise from the upper left. Way i leads between squares i and i + 1.
    const squares = [[x - 1, y], [x, y], [x, y - 1], [x - 1, y - 1]]; // prettier-ignore
    const covered = squares.map(([a, b]) => isCovered(a, b));
    if (covered[0] === covered[2] && covered[1] === covered[3] && covered[0] !== covered[1]) return "touches itself";
    const [dx, dy] = SIDES.find((_, way) => isOutside(squares[way][0], squares[way][1]) && covered[(way + 1) % 4]);
    if (`${[x + dx, y + dy]}` === `${start}`) return points;
    points.push([x + dx, y + dy]);
  }
}

export const COMPASS = { UP: [0, 1], DOWN: [0, -1], LEFT: [-1, 0], RIGHT: [1, 0] };

/** Walks one point at a time round `points`, from `obviousOutline`. It gives undefined when a move is illegal. */
export function obviousWalk(
  points: number[][],
  character: number[],
  item: number[],
  moves: { direction?: string; steps: number }[],
) {
  const ring = points.map(String);
  const beside = (point: number[], way: number) => points.at((ring.indexOf(`${point}`) + way) % ring.length);
  const isItem = (point: number[]) => `${point}` === `${item}`;
  const shortestFrom = (point: number[]) => {
    const [clockwise, anticlockwise] = [1, -1].map((way) => {
      const path = [point];
      while (!isItem(path.at(-1))) path.push(beside(path.at(-1), way));
      return path;
    });
    return clockwise.length <= anticlockwise.length ? clockwise : anticlockwise;
  };

  let here = character;
  const taken: typeof moves = [];
  for (const { direction, steps } of moves) {
    if (isItem(here)) return undefined;
    let walked = 0;
    for (; walked < steps && !isItem(here); walked++) {
      const next = direction ? here.map((n, axis) => n + COMPASS[direction][axis]) : shortestFrom(here)[1];
      if (![1, -1].some((way) => `${beside(here, way)}` === `${next}`)) return undefined;
      here = next;
    }
    taken.push({ direction, steps: walked });
  }
  const rest = shortestFrom(here);
  const turns = rest.slice(2).filter(([x, y], index) => x !== rest[index][0] && y !== rest[index][1]);
  return { here, taken, distance: rest.length - 1, legs: isItem(here) ? 0 : turns.length + 1 };
}
