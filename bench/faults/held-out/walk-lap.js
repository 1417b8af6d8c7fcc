function solution(rectangle, characterX, characterY, itemX, itemY) {
  // Cell (x, y) is the unit square whose lower left corner is (x, y).
  const filled = (x, y) => rectangle.some(([x1, y1, x2, y2]) => x1 <= x && x < x2 && y1 <= y && y < y2);

  // One step clockwise, keeping the shape on the right hand.
  function next(x, y) {
    if (filled(x, y) && !filled(x - 1, y)) return [x, y + 1];
    if (filled(x, y - 1) && !filled(x, y)) return [x + 1, y];
    if (filled(x - 1, y - 1) && !filled(x, y - 1)) return [x, y - 1];
    return [x - 1, y];
  }

  const start = [characterX, characterY];
  const lap = [];
  let point = start;
  do {
    lap.push(point);
    point = next(...point);
  } while (point[0] !== start[0] || point[1] !== start[1]);

  const from = lap.findIndex(([x, y]) => x === characterX && y === characterY);
  const to = lap.findIndex(([x, y]) => x === itemX && y === itemY);
  const oneWay = Math.abs(to - from);
  const otherWay = lap.length - oneWay;
  return Math.min(oneWay, otherWay);
}
