// Sweeps the grid until no more empty places turn out to be joined to the outside.
function solution(storage, requests) {
  const n = storage.length;
  const m = storage[0].length;
  const grid = storage.map((row) => [...row]);
  const outside = grid.map((row) => row.map(() => false));

  function touchesOutside(r, c) {
    if (r === 0 || c === 0 || r === n - 1 || c === m - 1) return true;
    return outside[r - 1][c] || outside[r + 1][c] || outside[r][c - 1] || outside[r][c + 1];
  }

  function sweep() {
    let changed = false;
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < m; c++) {
        if (grid[r][c] !== null || outside[r][c] || !touchesOutside(r, c)) continue;
        outside[r][c] = true;
        changed = true;
      }
    }
    return changed;
  }

  for (const request of requests) {
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < m; c++) {
        if (grid[r][c] !== request[0]) continue;
        if (request.length === 2 || touchesOutside(r, c)) grid[r][c] = null;
      }
    }
    while (sweep());
  }
  return grid.flat().filter(Boolean).length;
}
