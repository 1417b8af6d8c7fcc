import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { buildApiSchema } from "../api/schema";
import { Admission } from "./graphql/admission";
import { type Endpoint, GRAPHQL_PATH } from "./graphql/endpoint";
import { Gate } from "./graphql/gate";
import { Memory } from "./graphql/memory";
import { startApollo } from "./http/apollo";
import { GraphqlRoute } from "./http/graphql-route";
import { createHttpServer } from "./http/http-server";
import { createLogger } from "./logger";
import { openServices } from "./open-services";
import { createRateLimit } from "./rate-limit";
import { hostInUrl, readSettings, type ServerOptions, type Settings } from "./settings";
import { SocketServer } from "./socket/socket-server";

const ANSWER_WITHIN_MS = 3_000;
const CLOSE_SOCKETS_WITHIN_MS = 500;

export interface RunningServer {
  /** The GraphQL endpoint, such as http://127.0.0.1:4000/graphql. The page is at its root. */
  readonly url: string;
  /** Finishes the writes that were accepted, and closes the sockets and the database. */
  close(): Promise<void>;
}

/** Opens the database, creating or migrating it, and resolves once the server is listening. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = readSettings(options);
  const logger = createLogger();
  const schema = buildApiSchema();
  const services = await openServices(settings, logger);
  const memory = new Memory();
  const rateLimit = createRateLimit(settings);
  const admission = new Admission(rateLimit, services.players, new Gate(schema), memory);
  const endpoint: Endpoint = { settings, schema, services, admission, memory, rateLimit, logger };

  const apollo = await startApollo(endpoint);
  const http = createHttpServer(endpoint, new GraphqlRoute(endpoint, apollo), services.checkDatabase);
  const sockets = new SocketServer(http, endpoint);

  async function stop(): Promise<void> {
    http.close();
    await atMost(ANSWER_WITHIN_MS, admission.drain());
    await atMost(CLOSE_SOCKETS_WITHIN_MS, sockets.close());
    sockets.terminate();
    http.closeAllConnections();
    await apollo.stop();
    await services.close();
  }

  try {
    const url = await listen(http, settings);
    let stopped: Promise<void> | undefined;
    return { url, close: () => (stopped ??= stop()) };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listen(http: Server, { host, port }: Settings): Promise<string> {
  const name = hostInUrl(host);
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "the port is in use. Choose another with --port." : message;
    throw new Error(`Cannot listen on ${name}:${port}: ${cause}`, { cause: error });
  }
  return `http://${name}:${(http.address() as AddressInfo).port}${GRAPHQL_PATH}`;
}

async function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(milliseconds, undefined, { signal: done.signal })]);
  done.abort();
}
