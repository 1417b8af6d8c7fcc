import type { IncomingMessage } from "node:http";
import { CloseCode, type Server } from "graphql-ws";
import type { Logger } from "pino";
import type { WebSocket } from "ws";
import { limits } from "../../limits";
import type { Connection, Message } from "./protocol";

/** Unanswered or unsent. Past either the socket is not read, so a client that asks faster than it reads has to wait. */
const MOST_OPEN_MESSAGES = limits.subscriptionsPerSocket + 256;
const MOST_OPEN_BYTES = 4 * limits.requestBytes;
const UNSENT_WITHOUT_WAITING = 16 * 1024;

/** Joins one socket to the protocol. graphql-ws's own adapter has no back pressure, and prints to the console. */
export function serveSocket(
  socket: WebSocket,
  request: IncomingMessage,
  protocol: Server<Connection>,
  logger: Logger,
): void {
  const connection: Connection = { request, send, subscriptions: new Set(), message: { bytes: 0, whenDone: [] } };
  const uncork = (): void => request.socket.uncork();
  let openMessages = 0;
  let openBytes = 0;

  function count(messages: number, bytes: number): void {
    openMessages += messages;
    openBytes += bytes;
    if (openMessages > MOST_OPEN_MESSAGES || openBytes > MOST_OPEN_BYTES) socket.pause();
    else if (socket.isPaused) socket.resume();
  }

  async function receive(data: Buffer, handle: (text: string) => Promise<void>): Promise<void> {
    const message: Message = { bytes: data.length, whenDone: [] };
    connection.message = message;
    count(1, message.bytes);
    try {
      await handle(data.toString());
    } catch (error) {
      logger.error({ err: error }, "Internal error on a socket");
      socket.close(CloseCode.InternalServerError, "Internal server error");
    } finally {
      count(-1, -message.bytes);
      for (const release of message.whenDone) release();
    }
  }

  function send(text: string): Promise<void> | void {
    const unsent = socket.bufferedAmount + text.length;
    if (unsent > limits.unsentSocketBytes) return socket.terminate();
    // As a buffer, what has to wait does so outside the heap.
    if (unsent > UNSENT_WITHOUT_WAITING) return sendAndWait(Buffer.from(text));

    // An answer is two messages, `next` and `complete`. Corked, they cost one system call.
    request.socket.cork();
    process.nextTick(uncork);
    socket.send(text);
  }

  async function sendAndWait(data: Buffer): Promise<void> {
    count(1, data.length);
    // A failure to send also closes the socket, and that is handled below.
    await new Promise((resolve) => socket.send(data, { binary: false }, resolve));
    count(-1, -data.length);
  }

  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      // Not awaited, or graphql-ws would hold a whole result for as long as the client leaves it unread.
      send: (text) => void send(text),
      close: (code, reason) => socket.close(code, reason),
      onMessage: (handle) => socket.on("message", (data: Buffer) => void receive(data, handle)),
    },
    connection,
  );
  socket.on("close", (code, reason) => void closed(code, reason.toString()));
  // ws has already closed the socket, with the code that says why.
  socket.on("error", () => {});
}
