// Pads the warehouse with a ring of empty places and floods it afresh for each forklift request.
function solution(storage, requests) {
  const height = storage.length + 2;
  const width = storage[0].length + 2;
  const grid = Array.from({ length: height }, () => Array(width).fill('.'));
  storage.forEach((row, r) => [...row].forEach((letter, c) => { grid[r + 1][c + 1] = letter; }));
  const directions = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const key = (r, c) => r * width + c;

  function forklift(letter) {
    const seen = new Set([key(0, 0)]);
    const queue = [[0, 0]];
    const taken = [];
    for (let head = 0; head < queue.length; head++) {
      const [r, c] = queue[head];
      for (const [dr, dc] of directions) {
        const nr = r + dr;
        const nc = c + dc;
        if (nr < 0 || nc < 0 || nr >= height || nc >= width) continue;
        if (seen.has(key(nr, nc))) continue;
        seen.add(key(nr, nc));
        if (grid[nr][nc] === '.') queue.push([nr, nc]);
        else if (grid[nr][nc] === letter) taken.push([nr, nc]);
      }
    }
    for (const [r, c] of taken) grid[r][c] = '.';
    return taken.length;
  }

  function crane(letter) {
    let count = 0;
    for (const row of grid) {
      for (let c = 0; c < width; c++) {
        if (row[c] !== letter) continue;
        row[c] = '.';
        count++;
      }
    }
    return count;
  }

  let left = storage.length * storage[0].length;
  for (const request of requests) {
    const removed = request.length === 1 ? forklift(request) : crane(request[0]);
    left -= removed;
  }
  return left;
}
