import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";
import { Coalescer } from "../../concurrency/coalescer";
import type { Read } from "../dialect";

const CHANNEL = "puzzle_sessions";
const HEARTBEAT_MS = 2_000;
const TIMEOUTS: pg.ClientConfig = { connectionTimeoutMillis: 3_000, query_timeout: 4_000 };
const RECONNECT_MS = 500;
/** A notification carries under 8,000 bytes. */
const IDS_PER_NOTIFICATION = 200;
const BACKEND = "SELECT pg_backend_pid() AS pid";
const BACKEND_CHECKS = 5;

/**
 * Tells the other servers which sessions changed. It only saves them waiting for their poll, so it may lose news.
 * NOTIFY locks the whole database until its transaction ends, so it is sent after the commit that it reports.
 */
export class PostgresChannel {
  onChange?: (ids: readonly string[]) => void;
  private readonly sender = randomUUID();
  private readonly unsent = new Coalescer<string>(IDS_PER_NOTIFICATION, (ids) => this.send(ids));
  private readonly closing = new AbortController();
  private readonly running: Promise<void>;
  private listener?: pg.Client;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly read: Read,
    private readonly logger: Logger,
  ) {
    this.running = this.run();
  }

  announce(ids: readonly string[]): void {
    if (this.listener) this.unsent.add(ids);
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      const client = new pg.Client({ ...this.config, ...TIMEOUTS, application_name: "puzzle-sessions listener" });
      // An error nobody listens for would end the process. The next heartbeat fails in its place.
      client.on("error", () => {});
      client.on("notification", ({ payload = "" }) => this.receive(payload));
      try {
        await client.connect();
        if (await this.keepsItsBackend(client)) await this.listen(client, signal);
        return this.logger.info("PostgreSQL is behind a transaction pooler, so other servers' moves are polled for");
      } catch (error) {
        if (this.listener && !signal.aborted) {
          this.logger.warn({ cause: (error as Error).message }, "Lost the connection for LISTEN; polling meanwhile");
        }
      } finally {
        this.listener = undefined;
        await client.end();
      }
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
    }
  }

  /**
   * A transaction pooler would leave LISTEN on a backend that it lends to others, and warn of every notification.
   * It shows by giving the client a different backend, or by giving the client's backend to another connection.
   */
  private async keepsItsBackend(client: pg.Client): Promise<boolean> {
    const ours = new Set<number>();
    for (let check = 0; check < BACKEND_CHECKS; check++) {
      ours.add((await client.query<{ pid: number }>(BACKEND)).rows[0].pid);
      const [other] = await this.read((manager) => manager.query<{ pid: number }[]>(BACKEND));
      if (ours.size > 1 || ours.has(other.pid)) return false;
    }
    return true;
  }

  /** Ends only by failing. A connection can die with no error, and only a query finds that out. */
  private async listen(client: pg.Client, signal: AbortSignal): Promise<never> {
    await client.query(`LISTEN ${CHANNEL}`);
    this.listener = client;
    for (;;) {
      await sleep(HEARTBEAT_MS, undefined, { signal });
      await client.query("SELECT");
    }
  }

  private receive(payload: string): void {
    const [sender, ...ids] = payload.split(" ");
    if (sender !== this.sender) this.onChange?.(ids);
  }

  /** If it fails, the other servers' polls cover for it. */
  private async send(ids: readonly string[]): Promise<void> {
    await this.listener?.query("SELECT pg_notify($1, $2)", [CHANNEL, [this.sender, ...ids].join(" ")]).catch(() => {});
  }
}
