import { type IncomingMessage, type Server as HttpServer, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { handleProtocols } from "graphql-ws";
import { type WebSocket, WebSocketServer } from "ws";
import { limits } from "../../limits";
import { type Endpoint, GRAPHQL_PATH } from "../graphql/endpoint";
import { formatErrors } from "../graphql/format-errors";
import { statusFor } from "../http/send-error";
import { checkOrigin } from "../origin-guard";
import { createProtocol } from "./protocol";
import { serveSocket } from "./serve-socket";

const HEARTBEAT_MS = 30_000;
const GOING_AWAY = 1001;

/** Accepts WebSockets, drops those that have died, and closes the rest when the server stops. */
export class SocketServer {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    path: GRAPHQL_PATH,
    handleProtocols,
    // Some room past the limit, so that a message just over it fails alone and names the limit.
    maxPayload: 2 * limits.requestBytes,
    // Otherwise every message in a packet is handled before any other socket is served.
    allowSynchronousEvents: false,
  });
  private readonly silent = new WeakSet<WebSocket>();
  private readonly heartbeat = setInterval(() => this.dropSilent(), HEARTBEAT_MS);

  constructor(
    http: HttpServer,
    private readonly endpoint: Endpoint,
  ) {
    const protocol = createProtocol(endpoint);
    http.on("upgrade", (request, stream, head) => {
      stream.on("error", () => stream.destroy());
      this.check(request).then(
        () =>
          this.sockets.handleUpgrade(request, stream, head, (socket) => {
            socket.on("pong", () => this.silent.delete(socket));
            serveSocket(socket, request, protocol, endpoint.logger);
          }),
        (error) => this.refuse(stream, error),
      );
    });
  }

  /** Closes with a code on which clients reconnect. Resolves when all have gone. */
  close(): Promise<void> {
    clearInterval(this.heartbeat);
    for (const socket of this.sockets.clients) socket.close(GOING_AWAY, "The server is stopping");
    return new Promise((resolve) => this.sockets.close(() => resolve()));
  }

  /** For clients that did not answer `close`. */
  terminate(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private async check(request: IncomingMessage): Promise<void> {
    checkOrigin(this.endpoint.settings, request);
    await this.endpoint.rateLimit(request);
  }

  private refuse(stream: Duplex, error: unknown): void {
    const errors = formatErrors(error, this.endpoint.logger);
    const status = statusFor(errors[0].extensions?.code);
    const body = JSON.stringify({ errors });
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      "Connection: close",
      "Content-Type: application/json; charset=utf-8",
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    stream.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => stream.destroy());
  }

  private dropSilent(): void {
    for (const socket of this.sockets.clients) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }
}
