import { createServer, type Server } from "node:http";
import { Counter, Gauge, Histogram, Registry, Summary as Quantiles } from "prom-client";
import type { SessionReader } from "../sessions/session-reader";
import type { Summary } from "./graphql/operation";
import type { Memory } from "./graphql/reservation";
import type { SocketServer } from "./socket/socket-server";

const PREFIX = "puzzle_sessions_";
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];
const DELAY_SAMPLE_MS = 20;

/** Keeps Prometheus metrics and serves them. No label takes a caller's text, so their number is bounded. */
export class Metrics {
  private readonly registry = new Registry();
  private sampler?: NodeJS.Timeout;

  private readonly operations = new Counter({
    ...this.named("operations_total", "Operations that ended, by their first field and the code of their first error."),
    labelNames: ["transport", "field", "outcome"],
  });
  private readonly operationSeconds = new Histogram({
    ...this.named("operation_duration_seconds", "Time from an operation's arrival until its last byte was sent."),
    labelNames: ["field"],
    buckets: SECONDS,
  });
  private readonly commitEvents = new Histogram({
    ...this.named("commit_events", "Events in one commit."),
    buckets: [1, 2, 4, 8, 16, 32, 64, 256, 1024, 16384],
  });
  private readonly commitSeconds = new Histogram({
    ...this.named("commit_duration_seconds", "Time that one commit took."),
    buckets: SECONDS,
  });
  private readonly delaySeconds = new Quantiles({
    ...this.named("event_loop_delay_seconds", "How late the event loop ran, over about the last minute."),
    percentiles: [0.5, 0.99, 1],
    maxAgeSeconds: 60,
    ageBuckets: 3,
  });

  countOperation({ transport, field, outcome }: Summary, milliseconds: number): void {
    this.operations.inc({ transport, field, outcome });
    this.operationSeconds.observe({ field }, milliseconds / 1000);
  }

  countCommit(events: number, milliseconds: number): void {
    this.commitEvents.observe(events);
    this.commitSeconds.observe(milliseconds / 1000);
  }

  watch(sockets: SocketServer, reader: SessionReader, memory: Memory): void {
    this.gauge("sockets", "Open WebSockets.", () => sockets.accepted.size);
    this.gauge("subscriptions", "Running subscriptions.", () => sockets.subscriptions.count);
    this.gauge("cache_sessions", "Sessions whose logs are in memory.", () => reader.cacheUse.sessions);
    this.gauge("cache_bytes", "The estimated size of those logs.", () => reader.cacheUse.bytes);
    this.gaugeOfShares("admitted_bytes", "Memory that callers are counted as holding.", memory, "used");
    this.gaugeOfShares("allowance_bytes", "Memory that callers may hold.", memory, "bytes");
    this.gauge("resident_bytes", "The resident memory of the process.", () => process.memoryUsage.rss());
    this.gauge("heap_bytes", "The JavaScript heap in use.", () => process.memoryUsage().heapUsed);
  }

  /** Gives a server that answers GET /metrics and nothing else. */
  createServer(): Server {
    return createServer((request, response) => {
      if (request.method !== "GET" || request.url?.split("?")[0] !== "/metrics") {
        return void response.writeHead(404).end("The metrics are at /metrics.\n");
      }
      const { registry } = this;
      void registry.metrics().then((text) => response.setHeader("Content-Type", registry.contentType).end(text));
    })
      .once("listening", () => this.sampleDelay())
      .once("close", () => clearTimeout(this.sampler));
  }

  private sampleDelay(): void {
    const due = performance.now() + DELAY_SAMPLE_MS;
    this.sampler = setTimeout(() => {
      this.delaySeconds.observe(Math.max(0, performance.now() - due) / 1000);
      this.sampleDelay();
    }, DELAY_SAMPLE_MS);
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: PREFIX + name, help, registers: [this.registry] };
  }

  /** A gauge is read only when the metrics are asked for. */
  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: () => gauge.set(read()) });
  }

  private gaugeOfShares(name: string, help: string, memory: Memory, level: "used" | "bytes"): void {
    const collect = (): void =>
      Object.entries({ ...memory }).forEach(([share, one]) => gauge.set({ share }, one[level]));
    const gauge = new Gauge({ ...this.named(name, help), labelNames: ["share"], collect });
  }
}
