import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocket, WebSocketServer } from "ws";
import { Memory } from "../../src/server/graphql/reservation";
import { FlowControl } from "../../src/server/socket/flow-control";
import { requesterAt } from "../concurrency/requester-at";
import { times } from "../support/helpers";

let sockets: WebSocketServer;
let client: WebSocket;
let accepted: WebSocket;
let flow: FlowControl;

beforeEach(async () => {
  sockets = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(sockets, "listening");
  client = new WebSocket(`ws://127.0.0.1:${(sockets.address() as AddressInfo).port}`);
  const [[socket, request]] = await Promise.all([once(sockets, "connection"), once(client, "open")]);
  accepted = socket;
  flow = new FlowControl(socket, request.socket, new Memory(), requesterAt("here"));
});

afterEach(() => {
  client.terminate();
  accepted.terminate();
  sockets.close();
});

/** Whether the socket is still open after three heartbeats with nothing read between them. */
function survivesSilence() {
  times(3, () => flow.heartbeat());
  return accepted.readyState === WebSocket.OPEN;
}

const askTooMuch = () => times(1_000, () => flow.countUnanswered(1));

test("a client is kept while it answers pings, and dropped when it stops", async () => {
  for (let beat = 0; beat < 3; beat++) {
    flow.heartbeat();
    await once(accepted, "pong");
  }
  expect(survivesSilence()).toBe(false);
});

test("a client is not dropped for a pong that the server has paused before reading", () => {
  askTooMuch();
  expect(survivesSilence()).toBe(true);
  times(1_000, () => flow.countUnanswered(-1));
  flow.heartbeat();
  expect(accepted.readyState).toBe(WebSocket.OPEN);
  expect(survivesSilence()).toBe(false);
});

test("a paused client that does not read either is dropped", () => {
  askTooMuch();
  client.pause();
  flow.send(" ".repeat(20_000_000));
  expect(survivesSilence()).toBe(false);
});
