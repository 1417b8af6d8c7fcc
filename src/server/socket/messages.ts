import type { IncomingMessage } from "node:http";
import { type Message, MessageType, parseMessage, type SubscribeMessage } from "graphql-ws";
import { pruneJson } from "../../survey-json";
import type { OperationRequest } from "../graphql/gate";
import { SMALL_REQUEST_BYTES } from "../graphql/memory";
import { unreadable } from "../graphql/request-errors";
import { limitRequestText } from "../graphql/request-text";

/** No token is this long, so no more of one is kept. */
const LONGEST_AUTHORIZATION = 1_000;

/** The protocol calls it `subscribe`, but it may hold a query or a mutation too. */
export interface SocketRequest extends Omit<SubscribeMessage, "payload"> {
  /** A large one is parsed only by this, once it has room and a turn. */
  readonly read: () => OperationRequest;
}

/** Gives undefined for what is no message of the protocol. */
export function readMessage(data: Buffer): SocketRequest | Exclude<Message, SubscribeMessage> | undefined {
  const isSmall = data.length <= SMALL_REQUEST_BYTES;
  try {
    const id = isSmall ? undefined : idOfRequest(data);
    if (id !== undefined) return unparsedRequest(id, data);
    // Of the lists and objects in other messages, only the headers of `connection_init` are of any use.
    const message = parseMessage(limitRequestText(data.toString(), ["payload", "headers"]));
    if (message.type !== MessageType.Subscribe) return message;
    return isSmall ? parsedRequest(message) : unparsedRequest(message.id, data);
  } catch {
    return undefined;
  }
}

/** Gives undefined for another kind of message, and for one whose size is not in its payload. */
function idOfRequest(data: Buffer): string | undefined {
  const topLevel = pruneJson(data.toString());
  if (topLevel.length > SMALL_REQUEST_BYTES) return undefined;
  const { type, id } = JSON.parse(topLevel) as Record<string, unknown>;
  return type === MessageType.Subscribe && typeof id === "string" && id !== "" ? id : undefined;
}

function parsedRequest({ type, id, payload }: SubscribeMessage): SocketRequest {
  return { type, id, read: () => payload };
}

function unparsedRequest(id: string, data: Buffer): SocketRequest {
  const read = (): OperationRequest => {
    const text = limitRequestText(data.toString(), ["payload", "variables"]);
    try {
      return (parseMessage(text) as SubscribeMessage).payload;
    } catch (error) {
      throw unreadable((error as Error).message);
    }
  };
  return { type: MessageType.Subscribe, id, read };
}

/** `payload` is JSON already. */
export function writeMessage(id: string, type: "next" | "error" | "complete", payload?: string): string {
  return `{"id":${JSON.stringify(id)},"type":"${type}"${payload === undefined ? "" : `,"payload":${payload}`}}`;
}

/** Wherever a client put its token, it must not be taken for a guest. What cannot be a token is kept as `true`. */
export function authorizationOf(parameters: unknown, http: IncomingMessage): unknown {
  const places = [parameters, memberOf(parameters, "headers"), http.headers];
  const given = places.map((place) => memberOf(place, "authorization")).find(Boolean);
  return given === undefined || (typeof given === "string" && given.length <= LONGEST_AUTHORIZATION) ? given : true;
}

function memberOf(object: unknown, name: string): unknown {
  if (typeof object !== "object" || object === null) return undefined;
  const key = Object.keys(object).find((one) => one.toLowerCase() === name);
  return key && (object as Record<string, unknown>)[key];
}
