import { once } from "node:events";
import fs from "node:fs";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { Api as Embedded, ApiOptions } from "../../src";
import { Api } from "./api";
import { type Json, post, socketClient } from "./transports";

/** It is the built package, because only that has the page and the worker threads. */
export const { createApi, startServer }: typeof import("../../src") = jest.requireActual("../../dist");

const closers: (() => Promise<unknown>)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** The user whom the cookie "user=ann" names. */
export function userOf({ headers }: IncomingMessage) {
  const id = /user=(\w+)/.exec(headers.cookie ?? "")?.[1];
  return id ? { id, name: id.toUpperCase() } : null;
}

/** Serves an API at /puzzles in this process. `makeApp` gives the app around it. */
export async function embed(
  options: ApiOptions = {},
  makeApp: (puzzles: Embedded) => RequestListener | Promise<RequestListener> = ({ handle }) => handle,
) {
  const { path = "/puzzles" } = options;
  const puzzles = await createApi({ path, database: ":memory:", authenticateRequest: userOf, ...options });
  const http = createServer(await makeApp(puzzles)).listen(0, "127.0.0.1");
  http.on("upgrade", (request, socket, head) => {
    if (!puzzles.upgrade(request, socket, head) && !http.emit("app's upgrade", request, socket, head)) socket.destroy();
  });
  closers.push(() => puzzles.close().then(() => http.close().closeAllConnections()));
  await once(http, "listening");
  const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  return { puzzles, http, origin, url: `${origin}${path.replace(/\/$/, "")}/graphql` };
}

export type App = Awaited<ReturnType<typeof embed>>;

/** Calls over HTTP with these headers. */
export function httpWith({ url }: { url: string }, headers: object) {
  return new Api(async (query, variables) => (await post(url, { query, variables }, headers)).json());
}

/** A stock client whose handshake has these headers. */
export function clientWith({ url }: { url: string }, headers: object) {
  class WithHeaders extends jest.requireActual("ws") {
    constructor(address: string, protocol: string) {
      super(address, protocol, { headers });
    }
  }
  return socketClient(url, undefined, { webSocketImpl: WithHeaders });
}

export function socketWith(app: { url: string }, headers: object) {
  const client = clientWith(app, headers);
  return new Api(async (query, variables: Json) => {
    try {
      return (await client.iterate({ query, variables }).next()).value;
    } catch (errors) {
      if (Array.isArray(errors)) return { errors };
      throw errors;
    }
  });
}

export const withHeaders = [
  ["HTTP", httpWith],
  ["WebSocket", socketWith],
] as const;

/** Collects what servers in this process log, for the rest of the test file. */
export function captureLog() {
  const log = { text: "" };
  const { writeSync } = fs;
  const spy = jest
    .spyOn(fs, "writeSync")
    .mockImplementation((file, ...rest: [string]) =>
      file === 2 ? (log.text += rest[0]).length : writeSync(file, ...rest),
    );
  afterAll(() => spy.mockRestore());
  return log;
}
