// The claw as the peers play it: on plain data, changed in place.
function startClaw(board) {
  return { board, basket: [], score: 0 };
}

function pick(state, column) {
  const row = state.board.find((dolls) => dolls[column - 1] !== 0);
  if (!row) return;
  if (state.basket.at(-1) === row[column - 1]) {
    state.basket.pop();
    state.score += 2;
  } else {
    state.basket.push(row[column - 1]);
  }
  row[column - 1] = 0;
}

module.exports = { pick, startClaw };
