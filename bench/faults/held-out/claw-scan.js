function solution(board, moves) {
  const basket = [];
  let answer = 0;
  for (const move of moves) {
    const col = move - 1;
    for (let row = 0; row < board.length; row++) {
      const doll = board[row][col];
      if (doll === 0) continue;
      board[row][col] = 0;
      if (basket[basket.length - 1] === doll) {
        basket.pop();
        answer += 2;
      } else {
        basket.push(doll);
      }
      break;
    }
  }
  return answer;
}
