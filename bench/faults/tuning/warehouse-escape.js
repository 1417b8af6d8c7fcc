// Lists the containers by letter and searches for a way out from each one that is asked for.
function solution(storage, requests) {
  const n = storage.length;
  const m = storage[0].length;
  const empty = storage.map(() => Array(m).fill(false));
  const places = {};
  for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') places[letter] = [];
  storage.forEach((row, r) => [...row].forEach((letter, c) => places[letter].push([r, c])));

  function escapes(r, c, seen) {
    if (r === 0 || c === 0 || r === n - 1 || c === m - 1) return true;
    seen.add(r * m + c);
    for (const [y, x] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      if (!empty[y][x] || seen.has(y * m + x)) continue;
      if (escapes(y, x, seen)) return true;
    }
    return false;
  }

  let left = n * m;
  for (const request of requests) {
    const letter = request[0];
    const taken = places[letter].filter(([r, c]) => request.length === 2 || escapes(r, c, new Set()));
    for (const [r, c] of taken) empty[r][c] = true;
    places[letter] = places[letter].filter(([r, c]) => !empty[r][c]);
    left -= taken.length;
  }
  return left;
}
