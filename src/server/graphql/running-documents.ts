import type { DocumentStore } from "@apollo/server";
import type { DocumentNode } from "graphql";
import type { ParsedQuery } from "./check-request";

const HASH_LENGTH = 64;

/**
 * Apollo's `documentStore`. It has the documents of the requests under way, which admission has parsed and validated
 * within the limits, so Apollo does neither again. It keeps nothing beyond them: `RequestChecker` is the cache.
 */
export class RunningDocuments implements DocumentStore {
  private readonly byHash = new Map<string, { readonly document: DocumentNode; requests: number }>();

  async offer<Result>({ hash, document }: ParsedQuery, run: () => Promise<Result>): Promise<Result> {
    const entry = this.byHash.get(hash) ?? { document, requests: 0 };
    if (entry.requests++ === 0) this.byHash.set(hash, entry);
    try {
      return await run();
    } finally {
      if (--entry.requests === 0) this.byHash.delete(hash);
    }
  }

  /** Apollo's key ends in the query's hash. */
  get(key: string): Promise<DocumentNode | undefined> {
    return Promise.resolve(this.byHash.get(key.slice(-HASH_LENGTH))?.document);
  }

  async set(): Promise<void> {}

  async delete(): Promise<void> {}
}
