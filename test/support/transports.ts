import { request } from "node:http";
import { text } from "node:stream/consumers";
import { createClient } from "graphql-ws";
import WebSocket from "ws";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a reply has whatever shape its query asked for
export type Json = any;

export interface Reply {
  data?: Json;
  errors?: Json[];
}

export type Send = (query: string, variables?: object) => Promise<Reply>;

const disposables: (() => unknown)[] = [];
afterAll(() => Promise.allSettled(disposables.map((dispose) => dispose())));

export function post(url: string, body: unknown, headers = {}) {
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
}

/** This does not use `fetch`, which would take longer over each call than the server does. */
export function overHttp(url: string, token?: string): Send {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return (query, variables) =>
    new Promise<string>((resolve, reject) => {
      const sent = request(url, { method: "POST", headers }, (response) => resolve(text(response)));
      sent.on("error", reject).end(JSON.stringify({ query, variables }));
    }).then(JSON.parse);
}

export function socketClient(url: string, token?: string, options = {}) {
  const client = createClient({
    url: url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: token },
    retryAttempts: 0,
    lazy: false,
    onNonLazyError: () => {},
    ...options,
  });
  disposables.push(() => client.dispose());
  return client;
}

export function overSocket(url: string, token?: string): Send {
  const client = socketClient(url, token);
  return (query, variables) =>
    new Promise((resolve, reject) => {
      client.subscribe(
        { query, variables: variables as Json },
        {
          next: (reply) => resolve(reply as Reply),
          error: (errors) => (Array.isArray(errors) ? resolve({ errors }) : reject(errors)),
          complete: () => {},
        },
      );
    });
}

export const transports = [
  ["HTTP", overHttp],
  ["WebSocket", overSocket],
] as const;

/** A socket that has been acknowledged, for tests that need to misbehave. */
export async function rawSocket(url: string, options = {}) {
  const socket = new WebSocket(url.replace("http", "ws"), "graphql-transport-ws", options);
  disposables.push(() => socket.terminate());
  const messages: Json[] = [];
  const send = (message: object) => socket.send(JSON.stringify(message));
  await new Promise((resolve, reject) => {
    socket.on("error", reject).once("message", resolve);
    socket.once("open", () => send({ type: "connection_init" }));
  });
  socket.on("message", (text) => messages.push(JSON.parse(`${text}`)));
  return {
    socket,
    messages,
    subscribe: (id: string, query: string) => send({ id, type: "subscribe", payload: { query } }),
  };
}
