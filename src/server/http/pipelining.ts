import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";

/** How many requests wait on each connection. */
const waiting = new WeakMap<Socket, number>();

/**
 * Serves a connection's requests one at a time, and does not read from it while any wait. Node.js would begin all that
 * a client sends ahead, however many. It gives a response the socket once the earlier ones have been sent.
 */
export function inOrder(response: ServerResponse, serve: () => void): void {
  const { socket } = response.req;
  const serveIfOpen = (): void => void (socket.destroyed || serve());
  if (response.socket) return serveIfOpen();

  countWaiting(socket, 1);
  response.once("socket", () => {
    countWaiting(socket, -1);
    // Otherwise a run of quick requests would be answered before any other connection is read.
    setImmediate(serveIfOpen);
  });
}

function countWaiting(socket: Socket, change: 1 | -1): void {
  const before = waiting.get(socket) ?? 0;
  waiting.set(socket, before + change);
  // Node.js resumes the socket after each request that it parses.
  if (before === 0) socket.on("resume", pause).pause();
  else if (before + change === 0) socket.off("resume", pause).resume();
}

function pause(this: Socket): void {
  this.pause();
}
