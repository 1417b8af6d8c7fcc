import type { IncomingMessage, ServerResponse } from "node:http";
import { parse as parseSearch } from "node:querystring";
import { MIMEType, TextDecoder } from "node:util";
import express from "express";
import { limits } from "../../limits";
import { Refusal } from "../../refusal";
import type { RawRequest } from "../graphql/admission";
import { notARequest, RequestErrors, unreadable } from "../graphql/errors";
import type { Operation } from "../graphql/operation";
import { SMALL_REQUEST_BYTES } from "../graphql/reservation";
import { searchOf } from "./paths";

const JSON_TYPE = "application/json";
/** How many times longer a body can become when it is decoded. */
const MOST_EXPANSION = new Map([
  ["identity", 1],
  ["gzip", 1_032],
  ["deflate", 1_032],
]);
const UTF_8 = new TextDecoder();
const readRawBody = express.raw({ type: () => true, limit: limits.requestBytes });

export async function readRequest(
  operation: Operation,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<RawRequest> {
  if (request.method === "GET") return { data: readSearch(request) };
  if (request.method !== "POST") throw new RequestErrors("BAD_REQUEST", "Send a POST, or a GET for a query.", 405);
  const decoder = decoderFor(request);
  if (request.readableEnded) return takeParsedBody(request, decoder);
  return { decoder, data: await receiveBody(operation, request, response) };
}

/** The app around the API has read the body. What its parser made of that goes through the same limits and checks. */
function takeParsedBody({ body }: IncomingMessage & { body?: unknown }, decoder: TextDecoder): RawRequest {
  if (body === undefined) throw new Error("The app read the request's body, and did not leave it in request.body.");
  if (Buffer.isBuffer(body)) return { decoder, data: body };
  try {
    return { data: Buffer.from(typeof body === "string" ? body : JSON.stringify(body)) };
  } catch (error) {
    throw unreadable((error as Error).message);
  }
}

/** Gives the request in a GET's address, as the body that a POST would have. An empty parameter counts as none. */
function readSearch(request: IncomingMessage): Buffer {
  // A page can make a browser send a GET to any site with no `Origin`, as for an image, but the browser marks it.
  const { origin, "sec-fetch-site": site } = request.headers;
  if (origin === undefined && (site === "cross-site" || site === "same-site")) {
    throw new Refusal("FORBIDDEN", "A link or an element on another site may not run a query. Send it with fetch.");
  }
  const { query, operationName, variables, extensions } = parseSearch(searchOf(request).slice(1));
  const fromJson = (value: unknown): unknown => (typeof value === "string" ? JSON.parse(value || "null") : value);
  try {
    const body = { query, operationName, variables: fromJson(variables), extensions: fromJson(extensions) };
    return Buffer.from(JSON.stringify(body));
  } catch (error) {
    throw unreadable((error as Error).message);
  }
}

/** Only JSON is taken, because a form on another site can post every other type without asking. */
function decoderFor({ headers: { "content-type": type = "" } }: IncomingMessage): TextDecoder {
  if (type === JSON_TYPE) return UTF_8;
  if (type.split(";")[0].trim().toLowerCase() !== JSON_TYPE) throw notARequest();
  try {
    return new TextDecoder(new MIMEType(type).params.get("charset") ?? undefined);
  } catch (error) {
    throw unreadable((error as Error).message, 415);
  }
}

/** A large body is read only once there is room for it, and is given up if it is evicted. */
async function receiveBody(
  { requester, reservation }: Operation,
  request: IncomingMessage & { body?: Buffer },
  response: ServerResponse,
): Promise<Buffer> {
  const expected = await mostBodyBytes(request);
  if (expected > SMALL_REQUEST_BYTES) await reservation.waitToUpload(expected);
  if (requester.stopped) throw requester.stopped;
  await new Promise<void>((resolve, reject) => {
    const stopListening = requester.onStop((reason) => {
      if (!response.headersSent) response.setHeader("Connection", "close");
      reject(reason);
    });
    readRawBody(request, response, (error?: Error) => (stopListening(), error ? reject(error) : resolve()));
  });
  const { body = Buffer.alloc(0) } = request;
  // The request lives until its reply is read, and its body must not.
  request.body = undefined;
  if (expected > SMALL_REQUEST_BYTES) reservation.uploaded(body.length);
  return body;
}

async function mostBodyBytes(request: IncomingMessage): Promise<number> {
  const { "content-encoding": encoding = "identity", "content-length": length } = request.headers;
  const sent = length ?? ((await endsWithinBuffer(request)) ? request.readableLength : Infinity);
  return Math.min(Number(sent) * (MOST_EXPANSION.get(encoding) ?? limits.requestBytes), limits.requestBytes);
}

/** A body that is sent in chunks tells no length. This waits until it has ended or filled the stream's own buffer. */
function endsWithinBuffer(request: IncomingMessage): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!request.complete && !request.destroyed && request.readableLength < request.readableHighWaterMark) return;
      request.off("readable", look).off("close", look);
      resolve(request.complete);
    };
    request.on("readable", look).on("close", look);
    look();
  });
}
