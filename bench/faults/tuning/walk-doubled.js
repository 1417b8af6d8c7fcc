// Doubles the coordinates, paints the outline on a grid and searches it breadth first.
function solution(rectangle, characterX, characterY, itemX, itemY) {
  const SIZE = 102;
  const EDGE = 1;
  const INSIDE = 2;
  const grid = Array.from({ length: SIZE }, () => Array(SIZE).fill(0));
  for (const box of rectangle) {
    const [x1, y1, x2, y2] = box.map((value) => value * 2);
    for (let x = x1; x <= x2; x++) {
      for (let y = y1; y <= y2; y++) {
        if (x > x1 && x < x2 && y > y1 && y < y2) grid[x][y] = INSIDE;
        else if (grid[x][y] !== INSIDE) grid[x][y] = EDGE;
      }
    }
  }

  const key = (x, y) => x * SIZE + y;
  const seen = new Set([key(characterX * 2, characterY * 2)]);
  const queue = [[characterX * 2, characterY * 2, 0]];
  for (let head = 0; head < queue.length; head++) {
    const [x, y, distance] = queue[head];
    if (x === itemX * 2 && y === itemY * 2) return distance / 2;
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const nx = x + dx;
      const ny = y + dy;
      if (grid[nx][ny] !== EDGE || seen.has(key(nx, ny))) continue;
      seen.add(key(nx, ny));
      queue.push([nx, ny, distance + 1]);
    }
  }
  return 0;
}
