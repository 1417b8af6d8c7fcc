import { type Json, overHttp, type Reply, type Send, socketClient } from "./transports";

export const STATE = `score moveCount scriptLeft finished text
  ... on WarehouseState { rows reachable { row column } sealed { row column } options { request removes } }
  ... on ClawState { board basket tops }
  ... on WalkState { position { x y } directions distance route { x y } }`;

export const EVENT = `__typename version createdAt state { ${STATE} }
  ... on RequestApplied { request machine removed { row column } }
  ... on DollPicked { column doll row popped }
  ... on CharacterWalked { steps path { x y } }
  ... on MovesUndone { count }
  ... on MovesRedone { count }`;

const ARGUMENT_TYPES = {
  id: "ID!",
  sessionId: "ID!",
  puzzle: "PuzzleInput!",
  request: "String!",
  moves: "[String!]!",
  document: "String!",
  text: "String!",
  title: "String",
  name: "String",
  after: "String",
  idempotencyKey: "String",
  kind: "PuzzleKind",
  direction: "Direction",
};

const QUERIES = [
  "session",
  "sessions",
  "participants",
  "joinedSession",
  "node",
  "solve",
  "readPuzzles",
  "examples",
  "viewer",
];

/** Calls one root field with its arguments as variables. `call` expects success and `refused` expects an error. */
export class Api {
  constructor(readonly send: Send) {}

  static of({ url }: { url: string }, token?: string) {
    return new Api(overHttp(url, token));
  }

  attempt(field: string, args: object = {}, selection = field === "deleteSession" ? "" : "__typename"): Promise<Reply> {
    const names = Object.keys(args).filter((name) => args[name] !== undefined);
    const list = (items: string[]) => (items.length > 0 ? `(${items.join()})` : "");
    const typeOf = (name: string) => ARGUMENT_TYPES[name] ?? (args[name] === null ? "Int" : "Int!");
    const operation = `${QUERIES.includes(field) ? "query" : "mutation"} ${list(names.map((name) => `$${name}: ${typeOf(name)}`))}`;
    const call = `${field} ${list(names.map((name) => `${name}: $${name}`))} ${selection && `{ ${selection} }`}`;
    return this.send(`${operation} { ${call} }`, args);
  }

  async call(field: string, args?: object, selection?: string): Promise<Json> {
    const { data, errors } = await this.attempt(field, args, selection);
    expect(errors).toBeUndefined();
    return data[field];
  }

  async refused(field: string, args?: object, selection?: string) {
    return refusalIn(await this.attempt(field, args, selection));
  }

  async create(puzzle: object = { example: "claw-1" }, args = {}): Promise<string> {
    return (await this.call("createSession", { puzzle, ...args }, "session { id }")).session.id;
  }

  read(id: string, selection: string) {
    return this.call("session", { id }, selection);
  }

  async newToken(): Promise<string> {
    return (await this.call("createPlayer", {}, "token")).token;
  }

  /** The whole log. */
  async events(id: string, selection = "version") {
    const events: Json[] = [];
    for (let after = null, more = true; more;) {
      const page = `events(first: 1000, after: ${JSON.stringify(after)}) { nodes { ${selection} } pageInfo { endCursor hasNextPage } }`;
      const { nodes, pageInfo } = (await this.read(id, page)).events;
      events.push(...nodes);
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    return events;
  }
}

export function refusalIn({ errors }: Reply): {
  code: string;
  message: string;
  path?: unknown[];
  [detail: string]: unknown;
} {
  expect(errors).toHaveLength(1);
  return { message: errors[0].message, path: errors[0].path, ...errors[0].extensions };
}

/** Collects the messages of a subscription to one field as they come. */
export function subscribe(url: string, field: string, token?: string) {
  const seen = { changes: [] as Json[], errors: undefined as Json };
  socketClient(url, token).subscribe<Json>(
    { query: `subscription { change: ${field} }` },
    {
      next: ({ data, errors }) => seen.changes.push(data?.change ?? { errors }),
      error: (errors) => (seen.errors = errors),
      complete: () => {},
    },
  );
  return seen;
}

export function watch(
  url: string,
  id: string,
  { afterVersion = null, selection = "event { version }", token = undefined } = {},
) {
  return subscribe(url, `sessionChanged(sessionId: "${id}", afterVersion: ${afterVersion}) { ${selection} }`, token);
}
