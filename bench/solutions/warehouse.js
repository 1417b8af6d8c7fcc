// A right solution that looks for a way out from each container. The benchmark plants faults in it.
exports.solution = (storage, requests) => {
  const height = storage.length;
  const width = storage[0].length;
  const gone = Array.from({ length: 50 }, () => new Uint8Array(50));

  function hasWayOut(row, column) {
    const seen = new Set();
    const pending = [[row, column]];
    while (pending.length > 0) {
      const [r, c] = pending.pop();
      if (r === 0 || r === height - 1) return true;
      if (c === 0 || c === width - 1) return true;
      const visit = (nextR, nextC) => {
        if (gone[nextR][nextC] === 0 || seen.has(nextR * 50 + nextC)) return;
        seen.add(nextR * 50 + nextC);
        pending.push([nextR, nextC]);
      };
      visit(r - 1, c);
      visit(r + 1, c);
      visit(r, c - 1);
      visit(r, c + 1);
    }
    return false;
  }

  let removed = 0;
  for (const request of requests) {
    const taken = [];
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        if (gone[r][c] === 1) continue;
        if (storage[r][c] === request[0] && (request.length > 1 || hasWayOut(r, c))) taken.push([r, c]);
      }
    }
    for (const [r, c] of taken) gone[r][c] = 1;
    removed += taken.length;
  }
  return height * width - removed;
};
