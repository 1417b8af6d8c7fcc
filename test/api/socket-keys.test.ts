import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import { eventually } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { rawSocket, socketClient } from "../support/transports";

const { server, api } = sharedServer();
const pick = (sessionId: string, column = 1) =>
  `pickMove(sessionId: "${sessionId}", column: ${column}) { event { version } }`;
const playedIn = async (sessionId: string) => (await api.read(sessionId, "state { playedMoves }")).state.playedMoves;

/** Sends an operation with the stock client, whose first connection drops just as the reply arrives. */
async function sendAndLoseTheReply(query: string) {
  let connections = 0;
  class DroppingSocket extends WebSocket {
    private readonly drops = ++connections === 1;

    override emit(event: string, ...args: unknown[]) {
      if (event !== "message" || !this.drops || `${args[0]}`.includes("connection_ack"))
        return super.emit(event, ...args);
      this.terminate();
      return false;
    }
  }
  const options = { webSocketImpl: DroppingSocket, lazy: true, retryAttempts: 1, retryWait: async () => {} };
  const { value } = await socketClient(server.url, undefined, options).iterate({ query }).next();
  expect(connections).toBe(2);
  return value;
}

test("a move that the stock client sends again after a reconnect is stored once", async () => {
  const sessionId = await api.create();
  const reply = await sendAndLoseTheReply(`mutation { ${pick(sessionId)} }`);
  expect(reply).toEqual({ data: { pickMove: { event: { version: 2 } } } });
  expect(await playedIn(sessionId)).toEqual(["1"]);
});

test("each field of a repeated mutation is stored once, even where two are alike", async () => {
  const sessionId = await api.create();
  const reply = await sendAndLoseTheReply(`mutation { a: ${pick(sessionId)} b: ${pick(sessionId)} }`);
  expect(reply).toEqual({ data: { a: { event: { version: 2 } }, b: { event: { version: 3 } } } });
  expect(await playedIn(sessionId)).toEqual(["1", "1"]);
});

test("a repeated createSession makes one session", async () => {
  const title = randomUUID();
  await sendAndLoseTheReply(
    `mutation { createSession(puzzle: { example: "claw-1" }, title: "${title}") { __typename } }`,
  );
  expect((await api.send(`{ sessions(search: "${title}") { totalCount } }`)).data.sessions.totalCount).toBe(1);
});

async function pickOn({ messages, subscribe }, id: string, sessionId: string, column: number) {
  subscribe(id, `mutation { ${pick(sessionId, column)} }`);
  await eventually(() => expect(messages.at(-1)).toEqual({ id, type: "complete" }));
  messages.length = 0;
}

test("a socket that uses its UUIDs again makes a new move each time", async () => {
  const [sessionId, socket] = [await api.create(), await rawSocket(server.url)];
  const [one, other] = [randomUUID(), randomUUID()];
  for (const [id, column] of [[one, 1], [one, 1], [other, 2], [one, 3]] as const) await pickOn(socket, id, sessionId, column); // prettier-ignore
  expect(await playedIn(sessionId)).toEqual(["1", "1", "2", "3"]);
});

test("clients that count their messages from 1 are not taken for each other", async () => {
  const sessionId = await api.create();
  for (let client = 0; client < 2; client++) await pickOn(await rawSocket(server.url), "1", sessionId, 1);
  expect(await playedIn(sessionId)).toEqual(["1", "1"]);
});
