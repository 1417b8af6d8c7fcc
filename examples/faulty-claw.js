// A solution to the claw puzzle that passes the official example and is still wrong. Let `check` find out why.
function solution(board, moves) {
  const basket = [];
  let vanished = 0;
  for (const move of moves) {
    const row = board.find((dolls) => dolls[move - 1] > 0);
    if (!row) continue;
    const doll = row[move - 1];
    row[move - 1] = 0;
    if (basket.length > 1 && basket.at(-1) === doll) {
      basket.pop();
      vanished += 2;
    } else {
      basket.push(doll);
    }
  }
  return vanished;
}

module.exports = { solution };
