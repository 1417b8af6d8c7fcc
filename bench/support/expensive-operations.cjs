// The most expensive operations that could be found, at and past the limits.
const { getIntrospectionQuery } = require("graphql");
const { times } = require("./measure.cjs");
const { clawBoard, createSession, documentOf, importSession, stairs } = require("./play.cjs");

const aliases = (count, field) => times(count, (index) => `a${index}: ${field}`).join(" ");
const SOLVE = "query ($p: PuzzleInput!) { solve(puzzle: $p) { answer } }";
const READ = "query ($t: String!) { readPuzzles(text: $t) { puzzle { answer warnings { code } } } }";
const IMPORT = "mutation ($d: String!) { importSession(document: $d) { session { document } } }";
const filled = (text) => text.repeat(Math.floor(4_000_000 / JSON.stringify(text).slice(1, -1).length));
const SEALED_CELLS = `state { ... on WarehouseState { ${aliases(7, "sealed { row column }")} } }`;

/** Stores a warehouse whose first move seals off half of its cells, so that `SEALED_CELLS` costs most of a budget. */
async function createChequered(send) {
  const storage = times(200, (row) => (row % 2 ? "AB" : "BA").repeat(100));
  const id = await createSession(send, { warehouse: { storage, requests: times(200, () => "AA") } });
  await send(`mutation { playScript(sessionId: "${id}") { __typename } }`);
  return id;
}

/** Stores the sessions that they need, and gives each operation as its query and variables, by a description. */
async function expensiveOperations(send) {
  const solid = { storage: times(200, () => "A".repeat(200)), requests: [] };
  const seesaw = times(19_999, (turn) => (turn % 2 ? { type: "undone", count: 1 } : { type: "moved", move: "AA" }));
  const emptiedOften = documentOf("WAREHOUSE", solid, seesaw);
  const paces = times(19_999, (turn) =>
    turn > 250 && turn % 3 === 0 ? { type: "undone", count: 2 } : { type: "moved", move: { steps: 1 } },
  );
  const longWalk = documentOf("WALK", stairs(1_000), paces);
  const [warehouse, walk] = [await importSession(send, emptiedOften), await importSession(send, longWalk)];
  const claw = await createSession(send, {
    claw: { board: clawBoard(200), moves: times(10_000, (turn) => 1 + (turn % 200)) },
  });
  await send(`mutation { playScript(sessionId: "${claw}") { __typename } }`);
  for (let count = 0; count < 100; count++)
    await send(`mutation { forkSession(sessionId: "${claw}", version: 1000) { __typename } }`);

  const nineDigits = times(200, () => times(200, () => 123_456_789));
  const wideClaw = await createSession(send, { claw: { board: nineDigits, moves: times(40, () => 1) } });
  await send(`mutation { playScript(sessionId: "${wideClaw}") { __typename } }`);

  const chequered = await createChequered(send);

  const page = (id, selection) => [`{ session(id: "${id}") { events(first: 1000) { nodes { ${selection} } } } }`];
  const introspection = getIntrospectionQuery();
  return {
    "states of a 200×200 warehouse that is emptied and refilled": page(warehouse, "state { score }"),
    "its removed cells": page(warehouse, "... on RequestApplied { removed { row column } }"),
    "its drawings": page(warehouse, "state { text }"),
    "aliased lists of 20,000 cells": [`{ session(id: "${chequered}") { ${SEALED_CELLS} } }`],
    "20,000 cells with aliased fields": [
      `{ session(id: "${chequered}") { state { ... on WarehouseState { sealed { ${aliases(22, "row")} } } } } }`,
    ],
    "aliased lists of 10,000 moves": [`{ session(id: "${claw}") { state { ${aliases(40, "playedMoves")} } } }`],
    "boards of a 200×200 claw": page(claw, "state { ... on ClawState { board } }"),
    "their drawings": page(claw, "state { text }"),
    "30 drawings of nine-digit dolls": [
      `{ session(id: "${wideClaw}") { events(first: 30) { nodes { state { text } } } } }`,
    ],
    "a look at every move of a 200×200 warehouse": [
      `{ session(id: "${warehouse}") { state { ${aliases(100, 'after(moves: ["A", "AA"]) { text }')} } } }`,
    ],
    "routes round 1,000 rectangles": page(walk, "state { ... on WalkState { route { x y } } }"),
    "its scripts and drawings": page(walk, "state { scriptLeft text }"),
    "100,000 events with their times": [
      `{ sessions(first: 100) { nodes { events(first: 1000) { nodes { version createdAt } } } } }`,
    ],
    "aliased documents": [`{ ${aliases(100, `session(id: "${walk}") { document }`)} }`],
    "aliased sources": [`{ session(id: "${claw}") { puzzle { ${aliases(100, "source")} } } }`],
    "aliased walks to solve": [
      `query ($p: PuzzleInput!) { ${aliases(100, "solve(puzzle: $p) { answer warnings { code } }")} }`,
      { p: { walk: stairs(1_000) } },
    ],
    "aliased introspection": [
      `{ ${aliases(5, "__schema { types { ...FullType } }")} } ${introspection.slice(introspection.indexOf("fragment"))}`,
    ],
    "import of the longest warehouse": [IMPORT, { d: emptiedOften }],
    "import of the longest walk": [IMPORT, { d: longWalk }],
    "import of 4 MB of lists": [IMPORT, { d: `{"format":1,"kind":"CLAW","puzzle":0,"events":[${filled("[],")}[]]}` }],
    "import of 4 MB of keys": [IMPORT, { d: `{"format":1,${times(300_000, (n) => `"${n}k":0`)}}` }],
    "a 200×200 board inline": [`{ solve(puzzle: { claw: { board: ${JSON.stringify(clawBoard(200))} } }) { answer } }`],
    "60,000 wrong values inline": [`{ solve(puzzle: { claw: { board: [[${"x ".repeat(59_000)}]] } }) { answer } }`],
    "repeated fields": [`{ ${"examples { id }".repeat(310)} }`],
    "variables shared by 50 operations": [
      `${times(50, (n) => `query Q${n} ($v: Int!) { ...F }`).join(" ")} fragment F on Query { solve(puzzle: { claw: { board: [[${"$v ".repeat(29_000)}]] } }) { answer } }`,
    ],
    "a syntax error after 2 million lines": [`${filled("\n")}{`],
    "4 MB of comments": [`${filled("#\n")}{ __typename }`],
    "4 MB of variables": [SOLVE, { p: { claw: { board: times(1_300_000, () => []) } } }],
    "100,000 unknown variables": [SOLVE, { p: Object.fromEntries(times(99_000, (n) => [`k${n}`, 0])) }],
    "100,000 variables that the query does not have": [
      "{ __typename }",
      Object.fromEntries(times(99_000, (n) => [`v${n}`, 0])),
    ],
    "a paste of 100 walks round 1,000 rectangles": [
      READ,
      { t: `r = ${JSON.stringify(stairs(1_000).rectangle)}\n${"solution(r, 0, 0, 1, 0)\n".repeat(100)}` },
    ],
    "a paste of 11,900 assignments": [READ, { t: "a = [1,2]\n".repeat(11_900) }],
    "100 pastes of 400 calls": [
      `query ($t: String!) { ${aliases(100, "solve(puzzle: { text: $t }) { answer }")} }`,
      { t: `a = [1]\n${"f(a,1,2)\n".repeat(400)}` },
    ],
    "a paste of 4 MB of numbers": [READ, { t: filled("1 ") }],
    "a paste of 4 MB of comments": [READ, { t: filled("//\n") }],
    "a paste of many puzzles": [READ, { t: `${JSON.stringify(clawBoard(30))}, [1]\n`.repeat(70) }],
  };
}

module.exports = { aliases, createChequered, expensiveOperations, SEALED_CELLS };
