// Allows a unit step when its midpoint is on some rectangle's side and inside no rectangle.
function solution(rectangle, characterX, characterY, itemX, itemY) {
  const boxes = rectangle;
  const covers = ([x1, y1, x2, y2], x, y) => x >= x1 && x <= x2 && y >= y1 && y <= y2;
  const hides = ([x1, y1, x2, y2], x, y) => x > x1 && x < x2 && y > y1 && y < y2;
  const onOutline = (x, y) => boxes.some((box) => covers(box, x, y)) && !boxes.some((box) => hides(box, x, y));
  const canStep = (x, y, nx, ny) => onOutline((x + nx) / 2, (y + ny) / 2);
  const key = (x, y) => `${x},${y}`;

  const distance = new Map([[key(characterX, characterY), 0]]);
  const queue = [[characterX, characterY]];
  while (queue.length > 0) {
    const [x, y] = queue.shift();
    for (const [nx, ny] of [[x, y + 1], [x + 1, y], [x, y - 1], [x - 1, y]]) {
      if (distance.has(key(nx, ny)) || !canStep(x, y, nx, ny)) continue;
      distance.set(key(nx, ny), distance.get(key(x, y)) + 1);
      queue.push([nx, ny]);
    }
  }
  return distance.get(key(itemX, itemY));
}
