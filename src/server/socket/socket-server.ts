import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { CloseCode, GRAPHQL_TRANSPORT_WS_PROTOCOL, handleProtocols } from "graphql-ws";
import { type WebSocket, WebSocketServer } from "ws";
import type { Endpoint } from "../endpoint";
import { formatErrors, RequestErrors } from "../graphql/errors";
import { isGraphqlPath, pathUnder } from "../http/paths";
import { refuseUpgrade, statusFor } from "../http/send";
import { checkOrigin } from "../origin-guard";
import { LONGEST_MESSAGE_BYTES } from "./flow-control";
import { GraphqlSocket } from "./graphql-socket";
import { Subscriptions } from "./subscriptions";

const HEARTBEAT_MS = 30_000;
const TOKEN_CHECK_MS = 1_000;
const GOING_AWAY = 1001;
const OFFER_THE_PROTOCOL = `Offer the subprotocol ${GRAPHQL_TRANSPORT_WS_PROTOCOL}. The older one, named graphql-ws, is not served.`;
/** Such a request has passed by the app's middleware, and where its body is depends on the version of Node.js. */
const NO_OTHER_UPGRADE =
  "The only upgrade here is to a WebSocket. Set the client to HTTP/1.1, so that it offers no other.";

/** Accepts WebSockets, drops those that have died, and closes the rest when the server stops. */
export class SocketServer {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    handleProtocols,
    maxPayload: LONGEST_MESSAGE_BYTES,
    // Otherwise every message in a packet is handled before any other socket is served.
    allowSynchronousEvents: false,
  });
  private readonly heartbeat = setInterval(() => this.accepted.forEach((one) => one.heartbeat()), HEARTBEAT_MS);
  readonly accepted = new Set<GraphqlSocket>();
  private readonly tokenCheck = setInterval(
    () => this.accepted.forEach((one) => void one.checkToken()),
    TOKEN_CHECK_MS,
  );
  readonly subscriptions: Subscriptions;

  constructor(private readonly endpoint: Endpoint) {
    this.subscriptions = new Subscriptions(endpoint);
  }

  /** Gives false, and does nothing, for a handshake to any other address. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): boolean {
    if (!isGraphqlPath(pathUnder(this.endpoint.settings.path, request))) return false;
    try {
      this.check(request);
    } catch (error) {
      const errors = formatErrors(error, this.endpoint.logger);
      refuseUpgrade(stream, statusFor(errors[0].extensions?.code), errors);
      return true;
    }
    this.sockets.handleUpgrade(request, stream, head, (socket) => this.accept(socket, request));
    return true;
  }

  /** Closes with a code on which clients reconnect. Resolves when all have gone. */
  close(): Promise<void> {
    clearInterval(this.heartbeat);
    clearInterval(this.tokenCheck);
    for (const socket of this.sockets.clients) socket.close(GOING_AWAY, "The server is stopping");
    return new Promise((resolve) => this.sockets.close(() => resolve()));
  }

  /** Drops the clients that did not answer `close`. */
  terminate(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private check(request: IncomingMessage): void {
    const { settings, rateLimit, addressOf } = this.endpoint;
    checkOrigin(settings, request);
    rateLimit(addressOf(request));
    if (request.headers.upgrade?.toLowerCase() !== "websocket")
      throw new RequestErrors("BAD_REQUEST", NO_OTHER_UPGRADE);
    // A handshake that selects none of the offered subprotocols would tell the client nothing.
    const offered = request.headers["sec-websocket-protocol"];
    if (offered && !handleProtocols(offered)) throw new RequestErrors("BAD_REQUEST", OFFER_THE_PROTOCOL);
  }

  private accept(socket: WebSocket, request: IncomingMessage): void {
    // ws has already closed the socket, with the code that says why.
    socket.on("error", () => {});
    if (!socket.protocol) return socket.close(CloseCode.SubprotocolNotAcceptable, OFFER_THE_PROTOCOL);

    const accepted = new GraphqlSocket(socket, request, this.endpoint, this.subscriptions);
    this.accepted.add(accepted);
    socket.once("close", () => this.accepted.delete(accepted));
  }
}
