function solution(storage, requests) {
  const rows = storage.length;
  const cols = storage[0].length;
  const key = (r, c) => `${r},${c}`;
  const removed = new Set();
  const places = {};
  storage.forEach((line, r) => {
    [...line].forEach((letter, c) => {
      if (!places[letter]) places[letter] = [];
      places[letter].push([r, c]);
    });
  });

  function canLeave(startRow, startCol) {
    const visited = new Set();
    const stack = [[startRow, startCol]];
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      if (r === 0 || c === 0 || r === rows - 1 || c === cols - 1) return true;
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        const id = key(nr, nc);
        if (!removed.has(key(nr, nc)) || visited.has(id)) continue;
        visited.add(id);
        stack.push([nr, nc]);
      }
    }
    return false;
  }

  for (const request of requests) {
    const letter = request[0];
    const candidates = places[letter] || [];
    const taken = request.length === 2 ? candidates : candidates.filter(([r, c]) => canLeave(r, c));
    for (const [r, c] of taken) removed.add(key(r, c));
    places[letter] = candidates.filter(([r, c]) => !removed.has(key(r, c)));
  }
  return rows * cols - removed.size;
}
