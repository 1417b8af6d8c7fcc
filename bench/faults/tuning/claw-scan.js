// Scans down the column for each move.
function solution(board, moves) {
  const basket = [];
  let vanished = 0;

  function pick(column) {
    for (let row = 0; row < board.length; row++) {
      const doll = board[row][column];
      if (doll === 0) continue;
      board[row][column] = 0;
      return doll;
    }
    return 0;
  }

  for (const move of moves) {
    const doll = pick(move - 1);
    if (doll === 0) continue;
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      vanished += 2;
    } else {
      basket.push(doll);
    }
  }
  return vanished;
}
