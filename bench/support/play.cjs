const { randomUUID } = require("node:crypto");
const { Random } = require("../../dist/puzzles/random");
const { load, times } = require("./measure.cjs");

const random = new Random(1);

const clawBoard = (height, width = height) => times(height, () => times(width, () => random.between(1, 100)));
const letter = () => String.fromCharCode(random.between(65, 90));
const storage = (height, width = height) => times(height, () => times(width, letter).join(""));
const BOARD = clawBoard(30);

const moveQuery = (state = "score") =>
  `mutation ($id: ID!, $column: Int!, $key: String) { pickMove(sessionId: $id, column: $column, idempotencyKey: $key) { event { version state { ${state} } } } }`;
const MOVE = moveQuery();
const columnFor = (turn) => 1 + ((turn * 7) % 30);

/** A move as the manual advises it, with an idempotency key. */
const move = (send, id, turn, query = MOVE) => send(query, { id, column: columnFor(turn), key: randomUUID() });
const moveWithoutKey = (send, id, turn) => send(MOVE, { id, column: columnFor(turn) });

async function createSession(send, puzzle = { claw: { board: BOARD } }) {
  const query = "mutation ($puzzle: PuzzleInput!) { createSession(puzzle: $puzzle) { session { id } } }";
  return (await send(query, { puzzle })).createSession.session.id;
}

/** Each client plays a new 30×30 claw session of its own. Making the sessions is not timed. */
async function playRound(clients, moves, play = move) {
  const ids = await Promise.all(clients.map((send) => createSession(send)));
  return load(
    clients.map((send, index) => (turn) => play(send, ids[index], turn)),
    moves,
  );
}

/** A session's document, made of its events after the first. */
function documentOf(kind, puzzle, later) {
  const createdAt = new Date().toISOString();
  const events = [{ type: "created" }, ...later].map((event, index) => ({ version: index + 1, createdAt, ...event }));
  return JSON.stringify({ format: 1, kind, puzzle, events });
}

async function importSession(send, document) {
  const query = "mutation ($document: String!) { importSession(document: $document) { session { id } } }";
  return (await send(query, { document })).importSession.session.id;
}

/** A claw session with the longest log there can be. */
function longClaw(send, board = BOARD) {
  const moves = times(19_999, (turn) => ({ type: "moved", move: columnFor(turn) }));
  return importSession(send, documentOf("CLAW", { board, moves: [] }, moves));
}

/** Overlapping squares up a diagonal: four corners for each. */
function stairs(count) {
  const rectangle = times(count, (index) => [9 * index, 9 * index, 9 * index + 12, 9 * index + 12]);
  return { rectangle, characterX: 0, characterY: 0, itemX: rectangle.at(-1)[2], itemY: rectangle.at(-1)[3] };
}

module.exports = {
  BOARD,
  clawBoard,
  columnFor,
  createSession,
  documentOf,
  importSession,
  letter,
  longClaw,
  MOVE,
  move,
  moveQuery,
  moveWithoutKey,
  playRound,
  stairs,
  storage,
};
