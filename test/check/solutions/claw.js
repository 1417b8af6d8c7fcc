const basket = [];

const solution = (board, moves) => {
  vanished = 0;
  while (moves.length > 0) {
    const column = moves.shift() - 1;
    const row = board.findIndex((dolls) => dolls[column] > 0);
    if (row < 0) continue;
    const doll = board[row][column];
    board[row][column] = 0;
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      vanished += 2;
    } else {
      basket.push(doll);
    }
  }
  return vanished;
};
