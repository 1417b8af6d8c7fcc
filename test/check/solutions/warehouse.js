function solution(storage, requests) {
  const height = storage.length;
  const width = storage[0].length;
  const grid = storage.map((row) => row.split(""));
  const outside = grid.map((row) => row.map(() => false));
  let left = height * width;

  function isOutside(r, c) {
    if (r < 0 || c < 0) return true;
    if (r >= height || c >= width) return true;
    return outside[r][c];
  }
  function isExposed(r, c) {
    if (isOutside(r - 1, c) || isOutside(r + 1, c)) return true;
    return isOutside(r, c - 1) || isOutside(r, c + 1);
  }
  function open(r, c) {
    if (isOutside(r, c) || grid[r][c] !== "") return;
    outside[r][c] = true;
    open(r - 1, c);
    open(r + 1, c);
    open(r, c - 1);
    open(r, c + 1);
  }

  for (const request of requests) {
    const taken = [];
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        if (grid[r][c] !== request[0]) continue;
        if (request.length === 2 || isExposed(r, c)) taken.push([r, c]);
      }
    }
    for (const [r, c] of taken) {
      grid[r][c] = "";
      left -= 1;
      if (isExposed(r, c)) open(r, c);
    }
  }
  return left;
}
