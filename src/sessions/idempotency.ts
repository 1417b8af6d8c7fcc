import { hash } from "node:crypto";
import { checkLabel } from "../limits";
import { badInput, quote, Refusal } from "../refusal";
import type { Claim, Receipt } from "./session-store";

export interface Idempotency {
  readonly key: string;
  /** The call's name and arguments as they were sent, before anything is filled in. */
  readonly call: unknown;
}

export function claimFor(scope: string, idempotency: Idempotency | undefined): Claim | undefined {
  if (!idempotency) return undefined;
  const { key, call } = idempotency;
  if (key === "") throw badInput("idempotencyKey is empty. Send a UUID, or leave it out.");
  checkLabel(key, "idempotencyKey");
  const fingerprint = hash("sha256", JSON.stringify(call, canonical), "base64url");
  return { scope, key, fingerprint };
}

export function checkSameCall(claim: Claim, receipt: Receipt): void {
  if (claim.fingerprint === receipt.fingerprint) return;
  throw new Refusal(
    "IDEMPOTENCY_CONFLICT",
    `idempotencyKey ${quote(claim.key)} was used with other arguments. Repeat that call exactly, or use a new key.`,
  );
}

/** Fingerprints are stored, so they must not depend on the order of arguments or on those that are left out. */
function canonical(_name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const given = Object.entries(value).filter(([, member]) => member !== null);
  return Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1)));
}
