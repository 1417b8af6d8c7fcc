import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { GRAPHQL_PATH, openEndpoint } from "./endpoint";
import { startApollo } from "./graphql/execute";
import { createHttpServer } from "./http/http-server";
import { hostInUrl, readSettings, type ServerOptions } from "./settings";
import { SocketServer } from "./socket/socket-server";

const ANSWER_WITHIN_MS = 3_000;
const CLOSE_SOCKETS_WITHIN_MS = 500;

export interface RunningServer {
  /** The GraphQL endpoint, such as http://127.0.0.1:4000/graphql. The page is at its root. */
  readonly url: string;
  /** Where the metrics are, if `metricsPort` was given. */
  readonly metricsUrl?: string;
  /** Finishes the writes that were accepted, and closes the sockets and the database. */
  close(): Promise<void>;
}

/** Opens the database, creating or migrating it, and resolves once the server is listening. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = readSettings(options);
  const endpoint = await openEndpoint(settings);
  const { admission, services, memory, metrics, logger } = endpoint;
  const apollo = await startApollo(endpoint);
  const http = createHttpServer(endpoint, apollo.execute);
  const sockets = new SocketServer(http, endpoint);
  const metricsServer = metrics?.createServer(sockets, services.reader, memory);

  async function stop(): Promise<void> {
    http.close();
    metricsServer?.close().closeAllConnections();
    await atMost(ANSWER_WITHIN_MS, admission.drain());
    await atMost(CLOSE_SOCKETS_WITHIN_MS, sockets.close());
    sockets.terminate();
    http.closeAllConnections();
    await apollo.stop();
    await endpoint.close();
  }

  try {
    const url = (await listen(http, settings.host, settings.port, "--port")) + GRAPHQL_PATH;
    const metricsUrl =
      metricsServer &&
      `${await listen(metricsServer, settings.metricsHost, settings.metricsPort!, "--metrics-port")}/metrics`;
    if (!settings.local && settings.maxSessions === Infinity && settings.maxDatabaseSize === Infinity) {
      logger.warn(
        "This server is public and has no quota, so one caller can fill its disk. Set --max-sessions or --max-database-size.",
      );
    }
    let stopped: Promise<void> | undefined;
    return { url, metricsUrl, close: () => (stopped ??= stop()) };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Resolves to the origin that it listens at. `flag` is the one that sets the port. */
async function listen(http: Server, host: string, port: number, flag: string): Promise<string> {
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

function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(milliseconds, undefined, { ref: false })]);
}
