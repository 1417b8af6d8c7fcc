// Makes the same choices as examples/agent.mjs without `after`: it tries each move on a fork, and leaves the fork behind.
const [puzzle, url] = process.argv.slice(2);

const VALUES = { WAREHOUSE: (state) => -state.score, CLAW: (state) => state.score, WALK: (state) => -state.distance };

async function mutate(query, variables) {
  const body = JSON.stringify({ query, variables });
  const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  return Object.values((await response.json()).data)[0].session;
}

const SESSION = "id kind state { finished legalMoves }";
const play = (id, move, fields) =>
  mutate(`mutation ($id: ID!, $move: String!) { play(sessionId: $id, moves: [$move]) { session { ${fields} } } }`, {
    id,
    move,
  });

let session = await mutate(
  `mutation ($puzzle: PuzzleInput!) { createSession(puzzle: $puzzle) { session { ${SESSION} } } }`,
  { puzzle: JSON.parse(puzzle) },
);
const { id, kind } = session;
while (!session.state.finished) {
  const moves = session.state.legalMoves.filter((move) => kind !== "WAREHOUSE" || move.length === 1);
  const values = [];
  for (const move of moves) {
    const fork = await mutate("mutation ($id: ID!) { forkSession(sessionId: $id) { session { id } } }", { id });
    values.push(VALUES[kind]((await play(fork.id, move, "state { score ... on WalkState { distance } }")).state));
  }
  session = await play(id, moves[values.indexOf(Math.max(...values))], SESSION);
}
console.log(`session: ${id}`);
