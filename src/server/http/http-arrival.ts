import type { IncomingMessage, ServerResponse } from "node:http";
import { parse as parseSearch } from "node:querystring";
import { MIMEType, promisify, TextDecoder } from "node:util";
import express from "express";
import { z } from "zod";
import type { Allowance } from "../../concurrency/allowance";
import { limits } from "../../limits";
import { Refusal } from "../../refusal";
import type { Arrival } from "../graphql/admission";
import type { OperationRequest } from "../graphql/gate";
import { SMALL_REQUEST_BYTES } from "../graphql/memory";
import type { Operation } from "../graphql/operation";
import { RequestErrors, unreadable } from "../graphql/request-errors";
import { limitRequestText } from "../graphql/request-text";

const JSON_TYPE = "application/json";
/** How many times longer a body can become when it is decoded. */
const MOST_EXPANSION = new Map([
  ["identity", 1],
  ["gzip", 1_032],
  ["deflate", 1_032],
]);
const UTF_8 = new TextDecoder();
const readBody = promisify(express.raw({ type: () => true, limit: limits.requestBytes }));

const members = z.custom<Record<string, unknown>>((value) => typeof value === "object" && !Array.isArray(value));
const requestSchema = z.object({
  query: z.string().optional(),
  operationName: z.string().nullish(),
  variables: members.nullish(),
  extensions: members.nullish(),
});

/** Reads a GraphQL request out of a GET or a POST. */
export class HttpArrival implements Arrival {
  private body?: Buffer;
  private decoder = UTF_8;

  constructor(
    readonly http: IncomingMessage & { body?: Buffer },
    private readonly response: ServerResponse,
    private readonly operation: Operation,
    private readonly uploads: Allowance,
  ) {}

  get authorization(): unknown {
    return this.http.headers.authorization;
  }

  async receive(): Promise<number> {
    const { http, uploads, operation } = this;
    if (http.method === "GET") return this.checkGet();
    if (http.method !== "POST") throw new RequestErrors("BAD_REQUEST", "Send a POST, or a GET for a query.", 405);
    this.decoder = decoderFor(http.headers["content-type"]);

    const expected = await this.mostBodyBytes();
    if (expected > SMALL_REQUEST_BYTES) {
      await uploads.waitToGrow(operation.upload, expected, operation.signal());
      uploads.awaitClient(operation.upload, () => http.destroy());
    }
    await readBody(http, this.response);
    uploads.stopAwaitingClient(operation.upload);
    // The request lives until its reply is read, and its body must not.
    [this.body, http.body] = [http.body, undefined];
    return this.body?.length ?? 0;
  }

  read(): OperationRequest {
    const { data } = requestSchema.safeParse(this.parse());
    if (data?.query !== undefined) return data as OperationRequest;
    // A client that sent only a hash falls back to the whole query on exactly this answer.
    if (!data?.extensions?.persistedQuery) throw notARequest();
    throw new RequestErrors("PERSISTED_QUERY_NOT_SUPPORTED", "PersistedQueryNotSupported", 200);
  }

  /** A page can make a browser send a GET to any site with no `Origin`, as for an image, but the browser marks it. */
  private checkGet(): number {
    const { origin, "sec-fetch-site": site } = this.http.headers;
    if (origin !== undefined || (site !== "cross-site" && site !== "same-site")) return this.http.url!.length;
    throw new Refusal("FORBIDDEN", "A link or an element on another site may not run a query. Send it with fetch.");
  }

  private async mostBodyBytes(): Promise<number> {
    const { http } = this;
    const { "content-encoding": encoding = "identity", "content-length": length } = http.headers;
    const sent = length ?? ((await endsWithinBuffer(http)) ? http.readableLength : Infinity);
    return Math.min(Number(sent) * (MOST_EXPANSION.get(encoding) ?? limits.requestBytes), limits.requestBytes);
  }

  private parse(): unknown {
    const posted =
      this.http.method === "POST" ? limitRequestText(this.decoder.decode(this.body), ["variables"]) : undefined;
    try {
      if (posted !== undefined) return JSON.parse(posted);
      const { variables, extensions, ...rest } = parseSearch(this.http.url!.replace(/^[^?]*\??/, ""));
      const fromJson = (value: unknown): unknown => (typeof value === "string" ? JSON.parse(value) : value);
      return { ...rest, variables: fromJson(variables), extensions: fromJson(extensions) };
    } catch (error) {
      throw unreadable((error as Error).message);
    }
  }
}

/** Only JSON is taken, because a form on another site can post every other type without asking. */
function decoderFor(contentType = ""): TextDecoder {
  if (contentType === JSON_TYPE) return UTF_8;
  if (contentType.split(";")[0].trim().toLowerCase() !== JSON_TYPE) throw notARequest();
  try {
    return new TextDecoder(new MIMEType(contentType).params.get("charset") ?? undefined);
  } catch (error) {
    throw unreadable((error as Error).message, 415);
  }
}

/** A body that is sent in chunks tells no length. This waits until it has ended or filled the stream's own buffer. */
function endsWithinBuffer(http: IncomingMessage): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!http.complete && !http.destroyed && http.readableLength < http.readableHighWaterMark) return;
      http.off("readable", look).off("close", look);
      resolve(http.complete);
    };
    http.on("readable", look).on("close", look);
  });
}

function notARequest(): RequestErrors {
  return new RequestErrors(
    "BAD_REQUEST",
    'Send one JSON object with a "query" string, and "variables" as an object, under Content-Type: application/json. ' +
      "To try the API in a browser, open /graphiql.",
  );
}
