// A right solution that doubles the grid, as most do. The benchmark plants faults in it.
exports.solution = (rectangle, characterX, characterY, itemX, itemY) => {
  const field = Array.from({ length: 101 }, () => new Uint8Array(101));
  for (const corners of rectangle) {
    const [left, bottom, right, top] = corners.map((value) => value * 2);
    for (let x = left; x <= right; x++) {
      for (let y = bottom; y <= top; y++) {
        if (field[x][y] === 2) continue;
        field[x][y] = x > left && x < right && y > bottom && y < top ? 2 : 1;
      }
    }
  }
  const queue = [[characterX * 2, characterY * 2, 0]];
  for (const [x, y, steps] of queue) {
    if (x === itemX * 2 && y === itemY * 2) return steps / 2;
    field[x][y] = 0;
    if (x > 2 && field[x - 1][y] === 1) queue.push([x - 1, y, steps + 1]);
    if (x < 100 && field[x + 1][y] === 1) queue.push([x + 1, y, steps + 1]);
    if (y > 2 && field[x][y - 1] === 1) queue.push([x, y - 1, steps + 1]);
    if (y < 100 && field[x][y + 1] === 1) queue.push([x, y + 1, steps + 1]);
  }
};
