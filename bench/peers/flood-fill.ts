// The usual warehouse solution, written for speed: one flood fill for each forklift request, on typed arrays.
export function solveByFloodFill({ storage, requests }: { storage: string[]; requests: string[] }): number {
  const stride = storage[0].length + 2;
  const grid = new Uint8Array(stride * (storage.length + 2));
  storage.forEach((row, r) => {
    for (let c = 0; c < row.length; c++) grid[(r + 1) * stride + c + 1] = row.charCodeAt(c);
  });
  const sides = [-stride, -1, 1, stride];
  const queue = new Int32Array(grid.length);
  const seen = new Uint8Array(grid.length);
  let left = storage.length * storage[0].length;

  for (const request of requests) {
    const letter = request.charCodeAt(0);
    seen.fill(0);
    for (let head = 0, tail = 1; head < tail; head++) {
      for (const side of sides) {
        const next = queue[head] + side;
        if (next < 0 || next >= grid.length || seen[next]) continue;
        seen[next] = 1;
        if (grid[next] === 0) {
          queue[tail++] = next;
        } else if (grid[next] === letter) {
          grid[next] = 0;
          left--;
        }
      }
    }
  }
  return left;
}
