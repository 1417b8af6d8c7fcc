function solution(storage, requests) {
  const n = storage.length;
  const m = storage[0].length;
  const grid = Array.from({ length: n + 2 }, () => Array(m + 2).fill('.'));
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < m; c++) grid[r + 1][c + 1] = storage[r][c];
  }
  const directions = [[1, 0], [-1, 0], [0, 1], [0, -1]];
  let left = n * m;

  function forklift(kind) {
    const seen = grid.map((row) => row.map(() => false));
    const queue = [[0, 0]];
    const found = [];
    seen[0][0] = true;
    for (let head = 0; head < queue.length; head++) {
      const [r, c] = queue[head];
      for (const [dr, dc] of directions) {
        const nr = r + dr;
        const nc = c + dc;
        if (nr < 0 || nc < 0 || nr > n + 1 || nc > m + 1) continue;
        if (seen[nr][nc]) continue;
        seen[nr][nc] = true;
        if (grid[nr][nc] === '.') queue.push([nr, nc]);
        else if (grid[nr][nc] === kind) found.push([nr, nc]);
      }
    }
    for (const [r, c] of found) grid[r][c] = '.';
    return found.length;
  }

  function crane(kind) {
    let taken = 0;
    for (let r = 1; r <= n; r++) {
      for (let c = 1; c <= m; c++) {
        if (grid[r][c] !== kind) continue;
        grid[r][c] = '.';
        taken++;
      }
    }
    return taken;
  }

  for (const request of requests) {
    left -= request.length === 1 ? forklift(request) : crane(request[0]);
  }
  return left;
}
