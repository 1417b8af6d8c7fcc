/// <reference types="node" preserve="true" />
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { openApi } from "./open-api";
import { type ApiOptions, readApiSettings } from "./settings";

/** The API as part of another app's server. Its functions may be passed on without it. */
export interface Api {
  /** Serves the API, the page, GraphiQL and /health under `path`. Anything else goes to `next`, or else gets a 404. */
  readonly handle: (request: IncomingMessage, response: ServerResponse, next?: (error?: Error) => void) => void;
  /** Takes the API's WebSockets. For any other address it gives false, and leaves the socket alone. */
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => boolean;
  /** Deletes the player who has this id in the app's own login, and their sessions. Gives whether there was one. */
  readonly removeUser: (id: string | number) => Promise<boolean>;
  /** Finishes the writes that were accepted, and closes the API's own sockets and its database. */
  readonly close: () => Promise<void>;
}

/** Opens the database, creating or migrating it. It cannot know where the app listens, so it has public defaults. */
export async function createApi(options: ApiOptions = {}): Promise<Api> {
  return openApi(readApiSettings(options));
}
