import { Api } from "./api";
import { launch, type Server } from "./server";

/** One server for all the tests of a file, and a guest's way to call it. */
export function sharedServer(options: Parameters<typeof launch>[0] = {}) {
  const server = {} as Server;
  beforeAll(async () => Object.assign(server, await launch(options)));
  return { server, api: new Api((query, variables) => Api.of(server).send(query, variables)) };
}
