// Turns the columns into stacks, collects every picked doll, and cancels the pairs afterwards.
function solution(board, moves) {
  const columns = board.map((_, c) => board.map((row) => row[c]).filter((doll) => doll > 0).reverse());
  const picked = [];
  for (const move of moves) {
    const column = columns[move - 1];
    if (column.length > 0) picked.push(column.pop());
  }

  function cancelPairs(dolls) {
    const rest = [...dolls];
    let i = 0;
    while (i < rest.length - 1) {
      if (rest[i] === rest[i + 1]) {
        rest.splice(i, 2);
        i = Math.max(0, i - 1);
      } else {
        i++;
      }
    }
    return rest;
  }

  return picked.length - cancelPairs(picked).length;
}
