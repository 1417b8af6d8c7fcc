import assert from "node:assert";

export function solution(rectangle, characterX, characterY, itemX, itemY) {
  assert(rectangle instanceof Array);
  const covers = (x, y) => rectangle.some(([l, b, r, t]) => l <= x && x <= r && b <= y && y <= t);
  const hides = (x, y) => rectangle.some(([l, b, r, t]) => l < x && x < r && b < y && y < t);
  const steps = Array.from({ length: 52 }, () => new Array(52).fill(-1));
  const queue = [[characterX, characterY]];
  steps[characterX][characterY] = 0;
  for (const [x, y] of queue) {
    const visit = (nextX, nextY) => {
      if (steps[nextX][nextY] >= 0) return;
      if (!covers((x + nextX) / 2, (y + nextY) / 2)) return;
      if (hides((x + nextX) / 2, (y + nextY) / 2)) return;
      steps[nextX][nextY] = steps[x][y] + 1;
      queue.push([nextX, nextY]);
    };
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  return steps[itemX][itemY];
}
