import { once } from "node:events";
import { createServer, IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Api } from "../create-api";
import { hostInUrl } from "../settings";
import { GRAPHQL_PATH } from "./paths";
import { refuseUpgrade } from "./send";

/** Proxies keep an idle connection for up to 120 seconds, as Caddy does. None must be closed just as they reuse it. */
const KEEP_ALIVE_MS = 125_000;
const NO_SOCKET_HERE = { message: `WebSockets are served at ${GRAPHQL_PATH}.`, extensions: { code: "NOT_FOUND" } };

/**
 * Node.js hands every request that offers an upgrade to the `upgrade` listener, and Java's client offers h2c with each.
 * Its parser asks the request itself, so a request that denies other offers is served as plain HTTP/1.1.
 */
class Request extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket");
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** Gives a server that serves the API and nothing else. */
export function createHttpServer({ handle, upgrade }: Api): Server {
  return createServer({ IncomingMessage: Request, keepAliveTimeout: KEEP_ALIVE_MS }, handle).on(
    "upgrade",
    (request, socket, head) => {
      if (!upgrade(request, socket, head)) refuseUpgrade(socket, 404, [NO_SOCKET_HERE]);
    },
  );
}

/** Resolves to the origin that it listens at. `flag` is the one that sets the port. */
export async function listen(http: Server, host: string, port: number, flag: string): Promise<string> {
  const name = hostInUrl(host);
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? `the port is in use. Choose another with ${flag}.` : message;
    throw new Error(`Cannot listen on ${name}:${port}: ${cause}`, { cause: error });
  }
  return `http://${name}:${(http.address() as AddressInfo).port}`;
}
