function solution(rectangle, characterX, characterY, itemX, itemY) {
  const touches = ([left, bottom, right, top], x, y) => left <= x && x <= right && bottom <= y && y <= top;
  const covers = ([left, bottom, right, top], x, y) => left < x && x < right && bottom < y && y < top;

  function canStep(x, y, nx, ny) {
    const midX = (x + nx) / 2;
    const midY = (y + ny) / 2;
    if (rectangle.some((rect) => covers(rect, midX, midY))) return false;
    return rectangle.some((rect) => touches(rect, midX, midY));
  }

  const distance = Array.from({ length: 52 }, () => Array(52).fill(-1));
  distance[characterX][characterY] = 0;
  const queue = [[characterX, characterY]];
  for (const [x, y] of queue) {
    for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const nx = x + dx;
      const ny = y + dy;
      if (distance[nx][ny] !== -1 || !canStep(x, y, nx, ny)) continue;
      distance[nx][ny] = distance[x][y] + 1;
      queue.push([nx, ny]);
    }
  }
  return distance[itemX][itemY];
}
