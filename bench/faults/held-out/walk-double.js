function solution(rectangle, characterX, characterY, itemX, itemY) {
  const SIZE = 102;
  const EDGE = 1;
  const INNER = 2;
  const map = Array.from({ length: SIZE }, () => Array(SIZE).fill(0));
  for (const rect of rectangle) {
    const [x1, y1, x2, y2] = rect.map((value) => value * 2);
    for (let x = x1; x <= x2; x++) {
      for (let y = y1; y <= y2; y++) {
        if (x > x1 && x < x2 && y > y1 && y < y2) map[x][y] = INNER;
        else if (map[x][y] !== INNER) map[x][y] = EDGE;
      }
    }
  }

  const key = (x, y) => `${x},${y}`;
  const visited = new Set([key(characterX * 2, characterY * 2)]);
  const queue = [[characterX * 2, characterY * 2, 0]];
  while (queue.length > 0) {
    const [x, y, distance] = queue.shift();
    if (x === itemX * 2 && y === itemY * 2) return distance / 2;
    for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (nx < 0 || ny < 0 || nx >= SIZE || ny >= SIZE) continue;
      if (map[nx][ny] !== EDGE || visited.has(key(nx, ny))) continue;
      visited.add(key(nx, ny));
      queue.push([nx, ny, distance + 1]);
    }
  }
  return 0;
}
