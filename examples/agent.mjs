// Plays any puzzle by looking one move ahead, and compares its result with the planner's.
//   node agent.mjs [puzzle] [url]               plays one game on a server
//   node agent.mjs puzzle --seeds 1-20 [url]    plays a game for each seed, in this process unless given a url
// The puzzle is JSON, such as '{"random":{"kind":"CLAW"}}'. --no-planner skips the comparison, which takes longest.
import { parseArgs } from "node:util";

// The agent plays the move whose state has the highest `value`. `result` is the fair measure of a whole game.
const GOALS = {
  WAREHOUSE: {
    allows: (move) => move.length === 1, // The crane would make it too easy.
    value: (state) => -state.score,
    result: (state) => state.moveCount,
    unit: "forklift requests",
  },
  CLAW: { value: (state) => state.score, result: (state) => state.score, unit: "dolls popped" },
  WALK: { value: (state) => -state.distance, result: (state) => state.score, unit: "steps" },
};

function movesToTry(kind, state) {
  const { allows = () => true } = GOALS[kind];
  return state.legalMoves.filter(allows);
}

/** `states` are those that the moves lead to. */
function bestMove(kind, moves, states) {
  const values = states.map(GOALS[kind].value);
  return moves[values.indexOf(Math.max(...values))];
}

/** Like `playOnServer`, it gives the state that the agent ends in, and a way to get the planner's. */
function playInProcess(createPuzzle, puzzle) {
  const { kind, start } = createPuzzle(puzzle);
  let state = start;
  while (!state.finished) {
    const moves = movesToTry(kind, state);
    const states = moves.map((move) => state.after([move]));
    state = state.after([bestMove(kind, moves, states)]);
  }
  return { kind, state, planned: () => start.after(start.plannedMoves()) };
}

const CHANGE = "session { id kind version state { score moveCount finished legalMoves } }";
const CREATE = `mutation ($puzzle: PuzzleInput!) { createSession(puzzle: $puzzle) { ${CHANGE} } }`;
const PLAY = `mutation ($id: ID!, $moves: [String!]!, $version: Int) {
  play(sessionId: $id, moves: $moves, expectedVersion: $version) { ${CHANGE} } }`;
const PLAN = `query ($id: ID!) { session(id: $id) { puzzle { start { plannedMoves } } } }`;
const REPLAY = `query ($id: ID!, $moves: [String!]!) {
  session(id: $id) { puzzle { start { after(moves: $moves) { score moveCount } } } } }`;

async function playOnServer(url, puzzle) {
  let { session } = (await send(url, CREATE, { puzzle })).createSession;
  const { id, kind } = session;
  while (!session.state.finished) {
    // A query may have 100 aliases, which only a claw far wider than the original's can outrun.
    const moves = movesToTry(kind, session.state).slice(0, 100);
    const best = bestMove(kind, moves, await lookAhead(url, id, moves));
    ({ session } = (await send(url, PLAY, { id, moves: [best], version: session.version })).play);
  }

  async function planned() {
    const moves = (await send(url, PLAN, { id })).session.puzzle.start.plannedMoves;
    return (await send(url, REPLAY, { id, moves })).session.puzzle.start.after;
  }
  return { id, kind, state: session.state, planned };
}

/** One query gives the state after each of the moves, and stores nothing. */
async function lookAhead(url, id, moves) {
  const fields = moves.map((move, at) => `m${at}: after(moves: ["${move}"]) { score ... on WalkState { distance } }`);
  const query = `query ($id: ID!) { session(id: $id) { state { ${fields.join(" ")} } } }`;
  return Object.values((await send(url, query, { id })).session.state);
}

async function send(url, query, variables) {
  const headers = { "content-type": "application/json" };
  if (process.env.PUZZLE_TOKEN) headers.authorization = `Bearer ${process.env.PUZZLE_TOKEN}`;
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

async function showGame(puzzle, url = "http://127.0.0.1:4000/graphql", withPlanner) {
  const { id, kind, state, planned } = await playOnServer(url, puzzle);
  const { result, unit } = GOALS[kind];
  console.log(`session: ${id}\nagent:   ${result(state)} ${unit}`);
  if (withPlanner) console.log(`planner: ${result(await planned())} ${unit}`);
}

async function showSeeds({ random }, seeds, url, withPlanner) {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(seeds) ?? [];
  if (!(Number(first) <= Number(last))) throw new Error("--seeds takes a range, such as 1-20.");
  if (!random) throw new Error(`--seeds needs a puzzle to generate, such as '{"random":{"kind":"CLAW"}}'.`);

  // The library is loaded only here, so that a copy of this file plays on a server with nothing installed.
  const { createPuzzle } = url ? {} : await import("puzzle-sessions/rules");
  const showRow = (...cells) => console.log(cells.map((cell) => `${cell}`.padStart(7)).join(" "));
  showRow("seed", "moves", "agent", "planner");
  for (let seed = Number(first); seed <= Number(last); seed++) {
    const puzzle = { random: { ...random, seed } };
    const { kind, state, planned } = url ? await playOnServer(url, puzzle) : playInProcess(createPuzzle, puzzle);
    const { result } = GOALS[kind];
    showRow(seed, state.moveCount, result(state), withPlanner ? result(await planned()) : "-");
  }
}

const options = { seeds: { type: "string" }, "no-planner": { type: "boolean" } };
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const [puzzle = '{"example":"warehouse-1"}', url] = positionals;
if (flags.seeds === undefined) await showGame(JSON.parse(puzzle), url, !flags["no-planner"]);
else await showSeeds(JSON.parse(puzzle), flags.seeds, url, !flags["no-planner"]);
