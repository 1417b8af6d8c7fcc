import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import type { Allowance, Hold } from "../../concurrency/allowance";
import { limits } from "../../limits";
import type { Operation } from "../graphql/operation";

/** There is some room past the limit, so that a message just over it fails alone and names the limit. */
export const LONGEST_MESSAGE_BYTES = 2 * limits.requestBytes;

/** Past any of these the socket is not read, so a client that asks faster than it is served or reads has to wait. */
const MOST = { unanswered: limits.subscriptionsPerSocket + 256, queuedBytes: 64 * 1024, unsentBytes: 16 * 1024 * 1024 };
/** What a queued message costs beyond its text. */
const MESSAGE_OVERHEAD = 1024;
/** A run of small messages can be read this far ahead of being handled, so only more than this is a large one. */
const READ_AHEAD_BYTES = 192 * 1024;
const CONTROL_FRAME_HEAD_BYTES = 6;
const UNSENT_WITHOUT_WAITING = 16 * 1024;
/** An answer of up to this many characters is framed here. */
const SHORT_ANSWER = 4 * 1024;
const FINAL_TEXT_FRAME = 0x81;
const TRY_AGAIN_LATER = 1013;

/** Keeps what one socket makes the server hold within bounds, in both directions. */
export class FlowControl {
  private unanswered = 0;
  private queuedBytes = 0;
  private arrivingBytes = 0;
  private upload?: Hold;
  private waitingToRead = false;
  private readonly closed = new AbortController();
  private readonly drop = (): void => this.socket.terminate();
  private readonly uncork = (): void => this.stream.uncork();

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
    private readonly uploads: Allowance,
  ) {
    // ws tells of a message only once it has all of it, so the bytes are counted on their way there.
    stream.prependListener("data", ({ length }: Buffer) => this.countArriving(length));
    for (const control of ["ping", "pong"]) {
      socket.on(control, ({ length }: Buffer) => this.countArriving(-(length + CONTROL_FRAME_HEAD_BYTES)));
    }
    socket.once("close", () => {
      this.closed.abort();
      this.arrived();
    });
  }

  /** Call it for each message. If the message is to be kept, `keeper` takes over its place in the account. */
  arrived(bytes = 0, keeper?: Hold): void {
    if (keeper && bytes > READ_AHEAD_BYTES) this.uploads.resize(keeper, bytes);
    if (this.upload && !this.waitingToRead) this.uploads.release(this.upload);
    if (!this.waitingToRead) this.upload = undefined;
    this.arrivingBytes = 0;
  }

  /** Counts a message that waits to be admitted, or with -1 one that no longer does. */
  countQueued(change: 1 | -1, bytes: number): void {
    this.queuedBytes += change * (bytes + MESSAGE_OVERHEAD);
    this.pauseOrResume();
  }

  /** Counts an operation that has begun, or with -1 one that has ended. */
  countUnanswered(change: 1 | -1): void {
    this.unanswered += change;
    this.pauseOrResume();
  }

  /** When the client is behind, the text is counted against the operation, and this resolves once it is sent. */
  send(text: string, operation: Operation): Promise<void> | undefined {
    const unsent = this.socket.bufferedAmount + text.length;
    if (unsent > limits.unsentSocketBytes) return void this.drop();
    // As a buffer, what has to wait does so outside the heap.
    if (unsent > UNSENT_WITHOUT_WAITING) return this.sendAndWait(Buffer.from(text), operation);
    this.sendAtOnce(text);
  }

  /** The stream is corked until the end of this tick, so that messages which follow each other share a packet. */
  sendAtOnce(text: string): undefined {
    this.stream.cork();
    process.nextTick(this.uncork);
    this.socket.send(text);
  }

  /** Sends a result and then its `complete`. ws would write them in four pieces, which slows a move by a twentieth. */
  sendAnswer(next: string, complete: string, operation: Operation): Promise<void> | undefined {
    const { socket } = this;
    const isIdle = socket.readyState === socket.OPEN && socket.bufferedAmount === 0;
    if (isIdle && next.length <= SHORT_ANSWER) return void this.stream.write(frame(next) + frame(complete), "latin1");
    const sent = this.send(next, operation);
    this.sendAtOnce(complete);
    return sent;
  }

  private async sendAndWait(data: Buffer, operation: Operation): Promise<void> {
    operation.awaitReader(data.length, this.drop);
    // A failure to send also closes the socket, which ends every operation on it.
    const sent = new Promise((resolve) => this.socket.send(data, { binary: false }, resolve));
    this.pauseOrResume();
    await sent;
    this.pauseOrResume();
  }

  private countArriving(bytes: number): void {
    this.arrivingBytes = Math.max(0, this.arrivingBytes + bytes);
    if (this.arrivingBytes > READ_AHEAD_BYTES && !this.upload) void this.makeRoomForUpload();
  }

  private async makeRoomForUpload(): Promise<void> {
    const upload = (this.upload = { bytes: 0 });
    this.waitingToRead = true;
    this.pauseOrResume();
    try {
      await this.uploads.waitToGrow(upload, LONGEST_MESSAGE_BYTES, this.closed.signal);
    } catch {
      // The message's id is not known yet, so it cannot be refused alone. Clients reconnect on this code.
      this.socket.close(TRY_AGAIN_LATER, "The server is busy with too many large requests");
      return this.drop();
    }
    this.uploads.awaitClient(upload, this.drop);
    this.waitingToRead = false;
    // The message may have ended, or the socket closed, during the wait.
    if (this.arrivingBytes === 0) this.arrived();
    this.pauseOrResume();
  }

  private pauseOrResume(): void {
    const { socket } = this;
    const isFull =
      this.unanswered > MOST.unanswered ||
      this.queuedBytes > MOST.queuedBytes ||
      socket.bufferedAmount > MOST.unsentBytes;
    if (isFull || this.waitingToRead) socket.pause();
    else if (socket.isPaused) socket.resume();
  }
}

/** Gives a WebSocket text frame of under 64 KiB, as RFC 6455 lays it out, with one character for each byte. */
function frame(text: string): string {
  const length = Buffer.byteLength(text);
  const bytes = length === text.length ? text : Buffer.from(text).toString("latin1");
  const size = length < 126 ? [length] : [126, length >> 8, length & 0xff];
  return String.fromCharCode(FINAL_TEXT_FRAME, ...size) + bytes;
}
