// Marks each emptied place as a sealed hole or as open to the outside, and keeps the marks up to date.
function solution(storage, requests) {
  const HOLE = '#';
  const OPEN = '.';
  const n = storage.length;
  const m = storage[0].length;
  const grid = storage.map((row) => row.split(''));
  const around = (r, c) => [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]];
  const inside = (r, c) => r >= 0 && c >= 0 && r < n && c < m;
  const exposed = (r, c) => around(r, c).some(([y, x]) => !inside(y, x) || grid[y][x] === OPEN);

  function open(r, c) {
    grid[r][c] = OPEN;
    for (const [y, x] of around(r, c)) {
      if (inside(y, x) && grid[y][x] === HOLE) open(y, x);
    }
  }

  for (const request of requests) {
    const byCrane = request.length === 2;
    const taken = [];
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < m; c++) {
        if (grid[r][c] === request[0] && (byCrane || exposed(r, c))) taken.push([r, c]);
      }
    }
    for (const [r, c] of taken) grid[r][c] = HOLE;
    for (const [r, c] of taken) {
      if (exposed(r, c)) open(r, c);
    }
  }
  return grid.flat().filter((place) => place !== HOLE && place !== OPEN).length;
}
