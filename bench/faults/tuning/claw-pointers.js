// Keeps the row of each column's top doll, and a basket of fixed size.
function solution(board, moves) {
  const size = board.length;
  const top = [];
  for (let c = 0; c < size; c++) {
    const row = board.findIndex((line) => line[c] !== 0);
    top[c] = row === -1 ? size : row;
  }

  const basket = new Uint8Array(size * size);
  let count = 0;
  let answer = 0;
  for (let i = 0; i < moves.length; i++) {
    const c = moves[i] - 1;
    if (top[c] >= size) continue;
    const doll = board[top[c]][c];
    top[c]++;
    if (count > 0 && basket[count - 1] === doll) {
      count--;
      answer += 2;
    } else {
      basket[count++] = doll;
    }
  }
  return answer;
}
