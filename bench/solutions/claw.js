// A right solution with arrays of fixed size, as C programmers write it. The benchmark plants faults in it.
exports.solution = (board, moves) => {
  const side = board.length;
  const next = new Int8Array(30).fill(side);
  for (let row = side - 1; row >= 0; row--) {
    for (let column = 0; column < side; column++) {
      if (board[row][column] >= 1 && board[row][column] <= 100) next[column] = row;
    }
  }
  const basket = new Int8Array(900);
  let depth = 0;
  let picked = 0;
  for (let turn = 0; turn < moves.length; turn++) {
    const column = moves[turn] - 1;
    if (next[column] >= side) continue;
    basket[depth] = board[next[column]][column];
    next[column] += 1;
    picked += 1;
    depth += 1;
    if (depth >= 2 && basket[depth - 1] === basket[depth - 2]) depth -= 2;
  }
  return picked - depth;
};
