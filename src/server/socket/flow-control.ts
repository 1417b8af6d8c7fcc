import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import type { Requester } from "../../concurrency/requester";
import { limits } from "../../limits";
import type { Refusal } from "../../refusal";
import { type Memory, Reservation } from "../graphql/reservation";

/** There is some room past the limit, so that a message just over it fails alone and names the limit. */
export const LONGEST_MESSAGE_BYTES = 2 * limits.requestBytes;

/** Past any of these the socket is not read, so a client that asks faster than it is served or reads has to wait. */
const MOST = { unanswered: limits.subscriptionsPerSocket + 256, queuedBytes: 64 * 1024, unsentBytes: 16 * 1024 * 1024 };
/** What a waiting message costs beyond its text. */
const MESSAGE_OVERHEAD = 1024;
/** A run of small messages can be read this far ahead of being handled, so only more than this is a large one. */
const READ_AHEAD_BYTES = 192 * 1024;
const CONTROL_FRAME_HEAD_BYTES = 6;
const UNSENT_WITHOUT_COUNTING = 16 * 1024;
const TRY_AGAIN_LATER = 1013;

/** Applies back-pressure to one socket, so that what it makes the server hold is bounded in both directions. */
export class FlowControl {
  private readonly reservation: Reservation;
  private queuedBytes = 0;
  private arrivingBytes = 0;
  private upload: "none" | "waiting for room" | "arriving" = "none";
  private unanswered = 0;
  private unsentBytes = 0;
  private lastSent?: Promise<void>;
  private heardSincePing = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
    memory: Memory,
    private readonly requester: Requester,
  ) {
    this.reservation = new Reservation(memory, requester);
    // ws tells of a message only once it has all of it, so the bytes are counted on their way there.
    stream.prependListener("data", ({ length }: Buffer) => {
      this.heardSincePing = true;
      this.countArriving(length);
    });
    for (const control of ["ping", "pong"]) {
      socket.on(control, ({ length }: Buffer) => this.countArriving(-(length + CONTROL_FRAME_HEAD_BYTES)));
    }
    socket.once("close", () => this.countArriving(-Infinity));
    // The buffers belong to no one operation, so evicting them closes the whole socket. Clients reconnect on this code.
    requester.onStop(() => {
      socket.close(TRY_AGAIN_LATER, "The server is busy with too many large requests");
      socket.terminate();
    });
  }

  /**
   * Drops the client if nothing has come from it since the last call, and otherwise pings it. A paused socket cannot
   * deliver its pong, so its silence counts only if the client is not reading either.
   */
  heartbeat(): void {
    const waitsForServer = this.socket.isPaused && this.unsentBytes === 0;
    if (!this.heardSincePing && !waitsForServer) return this.socket.terminate();
    this.heardSincePing = false;
    this.socket.ping();
  }

  arrived(data: Buffer): void {
    this.arrivingBytes = 0;
    this.countQueued(1, data);
  }

  /** Counts a message that waits to be read or admitted, or with -1 one that no longer does. */
  countQueued(change: 1 | -1, data: Buffer): void {
    this.queuedBytes += change * (data.length + MESSAGE_OVERHEAD);
    this.update();
  }

  /** Counts an operation that has begun, or with -1 one that has ended. */
  countUnanswered(change: 1 | -1): void {
    this.unanswered += change;
    this.update();
  }

  /** `payload` is JSON already. */
  sendFor(id: string, type: "next" | "error" | "complete", payload?: string): void {
    this.send(`{"id":${JSON.stringify(id)},"type":"${type}"${payload === undefined ? "" : `,"payload":${payload}`}}`);
  }

  send(text: string): void {
    const unsent = this.socket.bufferedAmount + text.length;
    if (unsent > limits.unsentSocketBytes) return this.socket.terminate();
    // As a buffer, what has to wait does so outside the heap.
    if (unsent > UNSENT_WITHOUT_COUNTING) return void (this.lastSent = this.sendCounted(Buffer.from(text)));
    // The stream is corked until the end of this tick, so that messages which follow each other share a packet.
    this.stream.cork();
    process.nextTick(() => this.stream.uncork());
    this.socket.send(text);
  }

  /** When the client is behind, this resolves once the network has taken what was sent so far. */
  caughtUp(): Promise<void> | undefined {
    return this.unsentBytes > 0 ? this.lastSent : undefined;
  }

  private async sendCounted(data: Buffer): Promise<void> {
    // A failure to send also closes the socket, which ends every operation on it.
    const sent = new Promise((resolve) => this.socket.send(data, { binary: false }, resolve));
    this.countUnsent(data.length + MESSAGE_OVERHEAD);
    await sent;
    this.countUnsent(-(data.length + MESSAGE_OVERHEAD));
  }

  private countUnsent(bytes: number): void {
    this.unsentBytes += bytes;
    this.reservation.sending(this.requester.stopped ? 0 : this.unsentBytes);
    this.update();
  }

  private countArriving(bytes: number): void {
    this.arrivingBytes = Math.max(0, this.arrivingBytes + bytes);
    if (this.arrivingBytes > READ_AHEAD_BYTES && this.upload === "none") void this.waitToUpload();
    this.update();
  }

  private async waitToUpload(): Promise<void> {
    this.upload = "waiting for room";
    // The message's id is not known yet, so it cannot be refused alone.
    await this.reservation
      .waitToUpload(LONGEST_MESSAGE_BYTES)
      .catch((refusal: Refusal) => this.requester.stop(refusal));
    this.upload = "arriving";
    this.update();
  }

  private update(): void {
    if (this.upload === "arriving" && this.arrivingBytes <= READ_AHEAD_BYTES) this.upload = "none";
    if (this.upload === "none") this.reservation.uploaded(this.queuedBytes > MOST.queuedBytes ? this.queuedBytes : 0);

    const isFull =
      this.unanswered > MOST.unanswered || this.queuedBytes > MOST.queuedBytes || this.unsentBytes > MOST.unsentBytes;
    if (isFull || this.upload === "waiting for room") this.socket.pause();
    else if (this.socket.isPaused) this.resume();
  }

  private resume(): void {
    // Its pong may lie behind all that it sent meanwhile.
    this.heardSincePing = true;
    this.socket.resume();
  }
}
