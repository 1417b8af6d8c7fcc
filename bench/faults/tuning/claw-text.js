// Writes the picked dolls as text, one character each, and deletes doubled characters.
function solution(board, moves) {
  const symbol = (doll) => String.fromCharCode(256 + doll);
  let text = '';
  for (const move of moves) {
    const row = board.find((line) => line[move - 1] !== 0);
    if (!row) continue;
    text += symbol(row[move - 1]);
    row[move - 1] = 0;
  }

  const picked = text.length;
  const pair = /(.)\1/g;
  while (text.search(pair) !== -1) text = text.replace(pair, '');
  return picked - text.length;
}
