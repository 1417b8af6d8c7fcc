import type { Api } from "./create-api";
import { createHttpServer, listen } from "./http/http-server";
import { GRAPHQL_PATH } from "./http/paths";
import { openApi } from "./open-api";
import { readSettings, type ServerOptions } from "./settings";

export interface RunningServer extends Pick<Api, "removeUser"> {
  /** The GraphQL endpoint, such as http://127.0.0.1:4000/graphql. The page is at its root. */
  readonly url: string;
  /** Where the metrics are, if `metricsPort` was given. */
  readonly metricsUrl?: string;
  /** Finishes the writes that were accepted, and closes the sockets and the database. */
  close(): Promise<void>;
}

/** Opens the database, creating or migrating it, and resolves once the server is listening. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { host, port, metricsHost, metricsPort, ...settings } = readSettings(options);
  // prom-client is not even loaded unless the metrics are wanted.
  const metrics = metricsPort === undefined ? undefined : new (await import("./metrics.js")).Metrics();
  const api = await openApi(settings, metrics);
  const http = createHttpServer(api);
  const metricsServer = metrics?.createServer();

  async function stop(): Promise<void> {
    http.close();
    metricsServer?.close().closeAllConnections();
    await api.close().finally(() => http.closeAllConnections());
  }

  try {
    const url = (await listen(http, host, port, "--port")) + GRAPHQL_PATH;
    const metricsUrl =
      metricsServer && `${await listen(metricsServer, metricsHost, metricsPort!, "--metrics-port")}/metrics`;
    let stopped: Promise<void> | undefined;
    return { url, metricsUrl, removeUser: api.removeUser, close: () => (stopped ??= stop()) };
  } catch (error) {
    await stop();
    throw error;
  }
}
