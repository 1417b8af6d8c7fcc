import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";
import { Coalescer } from "../../concurrency/coalescer";
import { KeyedQueue } from "../../concurrency/keyed-queue";
import type { ChangeChannel } from "../dialect";

const CHANNEL = "puzzle_sessions";
const HEARTBEAT_MS = 2_000;
const RECONNECT_MS = 500;
/** A notification carries under 8,000 bytes. */
const KEYS_PER_NOTIFICATION = 500;

/**
 * LISTEN and NOTIFY on a connection of their own. NOTIFY holds a lock on the whole database until its
 * transaction commits, so it is sent after the commit that it reports and not within it.
 */
export class PostgresChannel implements ChangeChannel {
  private readonly sender = randomUUID();
  private readonly unsent = new Coalescer<number>(KEYS_PER_NOTIFICATION, (keys) => this.send(keys));
  private readonly closing = new AbortController();
  private readonly running: Promise<void>;
  private listening?: pg.Client;
  /** The driver wants one query at a time on a connection. */
  private readonly turns = new KeyedQueue<pg.Client>();

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onChange: (keys: readonly number[]) => void,
    private readonly logger: Logger,
  ) {
    this.running = this.run();
  }

  announce(keys: readonly number[]): void {
    this.unsent.add(keys);
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      const client = new pg.Client({ ...this.config, application_name: "puzzle-sessions listener" });
      // An error nobody listens for would end the process. The next heartbeat fails in its place.
      client.on("error", () => {});
      client.on("notification", ({ payload = "" }) => this.receive(payload));
      try {
        await this.listen(client, signal);
      } catch (error) {
        if (this.listening && !signal.aborted) {
          this.logger.warn({ cause: (error as Error).message }, "Lost the connection for LISTEN; polling meanwhile");
        }
      }
      this.listening = undefined;
      await client.end();
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
    }
  }

  /** Ends only by failing. A connection can die with no error, and only a query finds that out. */
  private async listen(client: pg.Client, signal: AbortSignal): Promise<never> {
    await client.connect();
    for (;;) {
      await this.turns.run(client, () => client.query(`LISTEN ${CHANNEL}`));
      this.listening = client;
      await sleep(HEARTBEAT_MS, undefined, { signal });
    }
  }

  private receive(payload: string): void {
    const [sender, ...keys] = payload.split(" ");
    if (sender !== this.sender) this.onChange(keys.map(Number));
  }

  private async send(keys: readonly number[]): Promise<void> {
    const client = this.listening;
    if (!client) return;
    const payload = [this.sender, ...keys].join(" ");
    // If it fails, the other servers' polls cover for it and the heartbeat replaces the connection.
    await this.turns.run(client, () => client.query("SELECT pg_notify($1, $2)", [CHANNEL, payload])).catch(() => {});
  }
}
