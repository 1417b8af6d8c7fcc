// Fills unit squares, walks one clockwise lap of the outline and takes the shorter way round.
function solution(rectangle, characterX, characterY, itemX, itemY) {
  const squares = Array.from({ length: 52 }, () => Array(52).fill(false));
  for (const [x1, y1, x2, y2] of rectangle) {
    for (let x = x1; x < x2; x++) {
      for (let y = y1; y < y2; y++) squares[x][y] = true;
    }
  }
  const filled = (x, y) => squares[x][y];

  // The shape is always on the walker's right.
  function next(x, y) {
    if (filled(x, y) && !filled(x - 1, y)) return [x, y + 1];
    if (filled(x, y - 1) && !filled(x, y)) return [x + 1, y];
    if (filled(x - 1, y - 1) && !filled(x, y - 1)) return [x, y - 1];
    return [x - 1, y];
  }

  const [startX, startY] = rectangle.reduce((a, b) => (b[0] < a[0] ? b : a));
  const lap = [];
  let [x, y] = [startX, startY];
  do {
    lap.push([x, y]);
    [x, y] = next(x, y);
  } while (x !== startX || y !== startY);

  const from = lap.findIndex(([px, py]) => px === characterX && py === characterY);
  const to = lap.findIndex(([px, py]) => px === itemX && py === itemY);
  const oneWay = Math.abs(from - to);
  const perimeter = lap.length;
  return Math.min(oneWay, perimeter - oneWay);
}
