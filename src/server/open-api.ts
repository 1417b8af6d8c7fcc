import type { Api } from "./create-api";
import { openEndpoint } from "./endpoint";
import { startApollo } from "./graphql/execute";
import { createHandler } from "./http/handler";
import type { Metrics } from "./metrics";
import type { Settings } from "./settings";
import { SocketServer } from "./socket/socket-server";

const ANSWER_WITHIN_MS = 3_000;
const CLOSE_SOCKETS_WITHIN_MS = 500;

/** Puts both transports in front of an endpoint. `createApi` and `startServer` differ only in who listens. */
export async function openApi(settings: Settings, metrics?: Metrics): Promise<Api> {
  const endpoint = await openEndpoint(settings, metrics);
  const apollo = await startApollo(endpoint);
  const sockets = new SocketServer(endpoint);
  metrics?.watch(sockets, endpoint.services.reader, endpoint.memory);

  async function close(): Promise<void> {
    await atMost(ANSWER_WITHIN_MS, endpoint.admission.drain());
    await atMost(CLOSE_SOCKETS_WITHIN_MS, sockets.close());
    sockets.terminate();
    await apollo.stop();
    await endpoint.close();
  }

  let closed: Promise<void> | undefined;
  return {
    handle: createHandler(endpoint, apollo.execute),
    upgrade: (request, socket, head) => sockets.upgrade(request, socket, head),
    async removeUser(id) {
      endpoint.admission.checkOpen();
      return endpoint.services.players.removeUser(id);
    },
    close: () => (closed ??= close()),
  };
}

function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
