import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";

/**
 * One read can bring two thousand requests, and each takes a few kilobytes while it waits. So once this many wait in
 * all, a connection that is more than a few ahead is closed.
 */
const MOST_WAITING = { inAll: 10_000, onAnyConnection: 16 };

/**
 * Serves a connection's requests one at a time, and does not read from it while any wait. Node.js would begin all that
 * a client sends ahead, however many.
 */
export class Pipelining {
  private readonly waiting = new WeakMap<Socket, number>();
  private total = 0;

  inOrder(response: ServerResponse, serve: () => void): void {
    const { socket } = response.req;
    if (socket.destroyed) return;
    // Node.js gives a response the socket once the earlier ones have been sent.
    if (response.socket) return serve();

    if (!this.waiting.has(socket)) socket.once("close", () => this.count(socket, -this.waitingOn(socket)));
    const isTooFarAhead = this.total >= MOST_WAITING.inAll && this.waitingOn(socket) >= MOST_WAITING.onAnyConnection;
    if (isTooFarAhead) return void socket.destroy();

    this.count(socket, 1);
    // The wait for the event loop keeps a run of quick requests from being answered before any other connection is read.
    response.once("socket", () =>
      setImmediate(() => {
        if (socket.destroyed) return;
        this.count(socket, -1);
        serve();
      }),
    );
  }

  private waitingOn(socket: Socket): number {
    return this.waiting.get(socket) ?? 0;
  }

  private count(socket: Socket, change: number): void {
    const before = this.waitingOn(socket);
    this.waiting.set(socket, before + change);
    this.total += change;
    // Node.js resumes the socket after each request that it parses.
    if (before === 0) socket.on("resume", pause).pause();
    else if (before + change === 0) socket.off("resume", pause).resume();
  }
}

function pause(this: Socket): void {
  this.pause();
}
