// The plain way on the same packages, and as durable: load, one TypeORM transaction, save, for each move.
// It ignores idempotency keys.
const { randomUUID } = require("node:crypto");
const { ApolloServer } = require("@apollo/server");
const { expressMiddleware } = require("@as-integrations/express5");
const express = require("express");
const { DataSource, EntitySchema } = require("typeorm");
const { pick, startClaw } = require("./claw.cjs");

const Session = new EntitySchema({
  name: "session",
  columns: { id: { type: "text", primary: true }, version: { type: "integer" }, state: { type: "simple-json" } },
});
const Event = new EntitySchema({
  name: "event",
  columns: {
    sessionId: { type: "text", primary: true },
    version: { type: "integer", primary: true },
    move: { type: "integer" },
  },
});
const database = new DataSource({
  type: "sqlite",
  database: process.argv[2],
  entities: [Session, Event],
  synchronize: true,
  enableWAL: true,
});

// TypeORM's transactions on SQLite fail when they overlap.
let last = Promise.resolve();
const transaction = (work) => (last = last.then(() => database.transaction(work)));

const typeDefs = `
  input ClawInput { board: [[Int!]!]! }
  input PuzzleInput { claw: ClawInput! }
  type State { score: Int! }
  type Session { id: ID!, version: Int!, state: State! }
  type Change { session: Session!, event: Session! }
  type Query { ok: Boolean }
  type Mutation { createSession(puzzle: PuzzleInput!): Change, pickMove(sessionId: ID!, column: Int!, idempotencyKey: String): Change }`;

const Mutation = {
  createSession: (_, { puzzle }) =>
    transaction(async (manager) => ({
      session: await manager.save(Session, { id: randomUUID(), version: 1, state: startClaw(puzzle.claw.board) }),
    })),
  pickMove: (_, { sessionId, column }) =>
    transaction(async (manager) => {
      const session = await manager.findOneByOrFail(Session, { id: sessionId });
      pick(session.state, column);
      await manager.save(Event, { sessionId, version: ++session.version, move: column });
      return { event: await manager.save(Session, session) };
    }),
};

async function main() {
  await database.initialize();
  await database.query("PRAGMA synchronous = FULL");
  const apollo = new ApolloServer({ typeDefs, resolvers: { Mutation } });
  await apollo.start();
  const server = express()
    .use("/graphql", express.json(), expressMiddleware(apollo))
    .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/graphql`));
}

main();
