function solution(board, moves) {
  const size = board.length;
  const tops = [];
  for (let c = 0; c < size; c++) {
    let r = 0;
    while (r < size && board[r][c] === 0) r++;
    tops.push(r);
  }

  const basket = new Array(size * size).fill(0);
  let height = 0;
  let pairs = 0;
  for (let i = 0; i < moves.length; i++) {
    const lane = moves[i] - 1;
    if (tops[lane] === size) continue;
    const doll = board[tops[lane]][lane];
    tops[lane]++;
    if (height > 0 && basket[height - 1] === doll) {
      height--;
      pairs++;
    } else {
      basket[height++] = doll;
    }
  }
  return pairs * 2;
}
