// Plays any puzzle by looking one move ahead, and compares its result with the planner's.
// Usage: node agent.mjs ['{"random":{"kind":"CLAW","seed":1}}'] [http://127.0.0.1:4000/graphql]
const [puzzle = '{"example":"warehouse-1"}', url = "http://127.0.0.1:4000/graphql"] = process.argv.slice(2);

// The agent plays the move whose state has the highest `value`. `result` is the fair measure of a whole game.
const GOALS = {
  WAREHOUSE: {
    allows: (move) => move.length === 1, // The crane would make it too easy.
    value: (state) => -state.score,
    result: (state) => `${state.moveCount} forklift requests`,
  },
  CLAW: { value: (state) => state.score, result: (state) => `${state.score} dolls popped` },
  WALK: { value: (state) => -state.distance, result: (state) => `${state.score} steps` },
};
const CHANGE = "session { id kind version state { score moveCount finished legalMoves } }";

async function send(query, variables) {
  const headers = { "content-type": "application/json" };
  if (process.env.PUZZLE_TOKEN) headers.authorization = `Bearer ${process.env.PUZZLE_TOKEN}`;
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

/** One query gives the state after each of the moves, and stores nothing. */
async function lookAhead(id, moves) {
  const fields = moves.map((move, at) => `m${at}: after(moves: ["${move}"]) { score ... on WalkState { distance } }`);
  const { session } = await send(`query ($id: ID!) { session(id: $id) { state { ${fields.join(" ")} } } }`, { id });
  return Object.values(session.state);
}

const CREATE = `mutation ($puzzle: PuzzleInput!) { createSession(puzzle: $puzzle) { ${CHANGE} } }`;
const PLAY = `mutation ($id: ID!, $moves: [String!]!, $version: Int) {
  play(sessionId: $id, moves: $moves, expectedVersion: $version) { ${CHANGE} } }`;

let { session } = (await send(CREATE, { puzzle: JSON.parse(puzzle) })).createSession;
const { id, kind } = session;
const { allows = () => true, value, result } = GOALS[kind];

while (!session.state.finished) {
  // A query may have 100 aliases, which only a claw far wider than the original's can outrun.
  const moves = session.state.legalMoves.filter(allows).slice(0, 100);
  const values = (await lookAhead(id, moves)).map(value);
  const best = moves[values.indexOf(Math.max(...values))];
  ({ session } = (await send(PLAY, { id, moves: [best], version: session.version })).play);
}
console.log(`session: ${id}\nagent:   ${result(session.state)}`);

const plan = await send(`query ($id: ID!) { session(id: $id) { puzzle { start { plannedMoves } } } }`, { id });
const planned = await send(
  `query ($id: ID!, $moves: [String!]!) {
    session(id: $id) { puzzle { start { after(moves: $moves) { score moveCount } } } } }`,
  { id, moves: plan.session.puzzle.start.plannedMoves },
);
console.log(`planner: ${result(planned.session.puzzle.start.after)}`);
