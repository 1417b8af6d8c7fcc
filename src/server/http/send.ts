import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { GraphQLFormattedError } from "graphql";
import Negotiator from "negotiator";
import type { Logger } from "pino";
import { limits, tooMany } from "../../limits";
import { formatErrors, RequestErrors, unreadable } from "../graphql/errors";

export const JSON_REPLY = "application/json; charset=utf-8";
const REPLY_TYPES = [JSON_REPLY, "application/graphql-response+json; charset=utf-8"];

const STATUS_BY_CODE: Partial<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
};

export function statusFor(code: unknown): number {
  return STATUS_BY_CODE[String(code)] ?? 400;
}

/** Gives undefined when the client accepts no kind of JSON. */
export function replyTypeFor(request: IncomingMessage): string | undefined {
  return request.headers.accept ? new Negotiator(request).mediaType(REPLY_TYPES) : JSON_REPLY;
}

/** It sends nothing if the app around the API has answered first, as a timeout's middleware does. */
export function sendJson(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  if (response.headersSent) return;
  const length = Buffer.byteLength(body);
  response.writeHead(status, { "Content-Type": type, "Content-Length": length, "Cache-Control": "no-store" }).end(body);
}

/** Answers whatever was refused before it could run, in GraphQL's own form. Gives the errors that it sent. */
export function sendError(
  request: IncomingMessage,
  response: ServerResponse,
  thrown: unknown,
  logger: Logger,
): GraphQLFormattedError[] {
  // Express and its body parser mark what is the request's fault with a status.
  const { status: marked = 500, message } = thrown as Error & { status?: number };
  const error =
    marked === 413
      ? tooMany(limits.requestBytes, "bytes in the request", "REQUEST_TOO_LARGE")
      : marked < 500
        ? unreadable(message)
        : thrown;
  const errors = formatErrors(error, logger);
  const { code, retryAfter } = errors[0].extensions ?? {};
  const status = marked < 500 ? marked : error instanceof RequestErrors ? error.httpStatus : statusFor(code);

  if (response.headersSent) return errors;
  if (typeof retryAfter === "number") response.setHeader("Retry-After", retryAfter);
  if (status === 401) response.setHeader("WWW-Authenticate", "Bearer");
  if (status === 405) response.setHeader("Allow", request.method === "GET" ? "POST" : "GET, POST");
  sendJson(response, status, replyTypeFor(request) ?? JSON_REPLY, JSON.stringify({ errors }));
  return errors;
}

/** Answers a request that Node.js gave to the `upgrade` listener, with no response and no listener for errors. */
export function refuseUpgrade(socket: Duplex, status: number, errors: readonly GraphQLFormattedError[]): void {
  const body = JSON.stringify({ errors });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    `Content-Type: ${JSON_REPLY}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.on("error", () => {}).end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}
