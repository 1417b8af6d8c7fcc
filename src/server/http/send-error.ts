import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { limits, tooMany } from "../../limits";
import { formatErrors } from "../graphql/format-errors";
import { RequestErrors } from "../graphql/request-errors";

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

/** Answers whatever was refused before it could run in GraphQL's own form, where Express would send HTML. */
export function sendError(logger: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, next) => {
    if (response.headersSent) return next(error);
    // Express and its body parser mark what is the request's fault with a status.
    const ownStatus = error.status !== undefined && error.status < 500 ? error.status : undefined;
    const errors = formatErrors(ownStatus ? explain(ownStatus, error) : error, logger);
    const { code, retryAfter } = errors[0].extensions ?? {};
    if (typeof retryAfter === "number") response.set("Retry-After", String(retryAfter));
    response
      .status(ownStatus ?? statusFor(code))
      .type(request.accepts("application/json", "application/graphql-response+json") || "application/json")
      .json({ errors });
  };
}

function explain(status: number, { message }: Error): Error {
  if (status === 413) return tooMany(limits.requestBytes, "bytes in the request");
  return new RequestErrors("BAD_REQUEST", `The request cannot be read: ${message}.`);
}
