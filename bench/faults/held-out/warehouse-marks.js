const OUTSIDE = 0;
const HOLE = 1;

function solution(storage, requests) {
  const map = storage.map((line) => line.split(''));
  const height = map.length;
  const width = map[0].length;
  const around = (y, x) => [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]];
  const inside = (y, x) => y >= 0 && x >= 0 && y < height && x < width;
  const exposed = (y, x) => around(y, x).some(([ny, nx]) => !inside(ny, nx) || map[ny][nx] === OUTSIDE);

  function open(y, x) {
    map[y][x] = OUTSIDE;
    for (const [ny, nx] of around(y, x)) {
      if (inside(ny, nx) && map[ny][nx] === HOLE) open(ny, nx);
    }
  }

  function joinHoles(targets) {
    for (const [y, x] of targets) {
      if (map[y][x] === HOLE && exposed(y, x)) open(y, x);
    }
  }

  for (const request of requests) {
    const byCrane = request.length === 2;
    const targets = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (map[y][x] === request[0] && (byCrane || exposed(y, x))) targets.push([y, x]);
      }
    }
    for (const [y, x] of targets) map[y][x] = HOLE;
    joinHoles(targets);
  }
  return map.flat().filter((cell) => typeof cell === 'string').length;
}
