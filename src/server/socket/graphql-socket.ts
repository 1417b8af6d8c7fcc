import type { IncomingMessage } from "node:http";
import { CloseCode, type Message, MessageType, validateMessage } from "graphql-ws";
import { Kind } from "graphql";
import type { WebSocket } from "ws";
import { Requester } from "../../concurrency/requester";
import { KeyedQueue } from "../../concurrency/keyed-queue";
import { limits, tooMany } from "../../limits";
import type { Caller } from "../../players/caller";
import type { Login } from "../../players/players";
import { isRefusal, Refusal } from "../../refusal";
import type { CheckedRequest } from "../graphql/check-request";
import type { Endpoint } from "../endpoint";
import { formatErrors, outcomeOf } from "../graphql/errors";
import { plainExecutor } from "../graphql/execute";
import { CALLER_LEFT, Operation } from "../graphql/operation";
import { SMALL_REQUEST_BYTES } from "../graphql/reservation";
import { loginOf } from "../login";
import { FlowControl } from "./flow-control";
import { MessageIds } from "./message-ids";
import type { Subscriptions } from "./subscriptions";

/** A busy server may itself be seconds late in reading the first message. */
const INIT_WITHIN_MS = 10_000;
/** A pong need not repeat a ping's payload. A short one is neither costly to hold nor too deep to write. */
const LONGEST_ECHO_BYTES = 2_000;

/**
 * Speaks the graphql-ws protocol on one socket. That library's own server is not used, because it knows an operation
 * only by its id: when a client ends one and reuses the id at once, the end of the first completes the second.
 */
export class GraphqlSocket {
  /** The operations that the client still listens to, by their ids. */
  private readonly listenedTo = new Map<string, Operation>();
  private readonly subscribed = new Set<Operation>();
  /** Messages are read in the order sent, and operations begin in it. A ping need not wait for an operation. */
  private readonly messages = new KeyedQueue<"read" | "begin">();
  private readonly messageIds = new MessageIds();
  private readonly requester: Requester;
  private readonly flow: FlowControl;
  private readonly initDeadline: NodeJS.Timeout;
  private acknowledged = false;
  private login: Login = {};

  constructor(
    private readonly socket: WebSocket,
    private readonly http: IncomingMessage,
    private readonly endpoint: Endpoint,
    private readonly subscriptions: Subscriptions,
  ) {
    this.requester = new Requester(endpoint.addressOf(http));
    this.flow = new FlowControl(socket, http.socket, endpoint.memory, this.requester);
    this.initDeadline = setTimeout(
      () => socket.close(CloseCode.ConnectionInitialisationTimeout, "Connection initialisation timeout"),
      INIT_WITHIN_MS,
    );
    socket.on("message", (data: Buffer) => {
      this.flow.arrived(data);
      void this.messages.run("read", () => this.receive(data));
    });
    socket.once("close", () => {
      clearTimeout(this.initDeadline);
      void this.messages.run("read", () => Promise.resolve(this.listenedTo.forEach((_, id) => this.forget(id))));
    });
  }

  heartbeat(): void {
    this.flow.heartbeat();
  }

  /** Ends the socket's subscriptions if its login has ended. Other operations check it for themselves. */
  async checkToken(): Promise<void> {
    if (this.subscribed.size === 0) return;
    try {
      await this.endpoint.services.players.identify(this.login);
    } catch (error) {
      if (isRefusal(error, "UNAUTHENTICATED")) for (const { requester } of this.subscribed) requester.stop(error);
    }
  }

  private async receive(data: Buffer): Promise<void> {
    try {
      if (this.requester.stopped) throw this.requester.stopped;
      this.handle(await this.read(data), data);
    } catch (error) {
      if (error instanceof Refusal && error.code !== "LIMIT_EXCEEDED") this.requester.stop(error);
      else this.socket.close(CloseCode.BadRequest, "Invalid message received");
    }
    this.flow.countQueued(-1, data);
  }

  /** Of a request only the id is read here, so that it is not held parsed while it waits for room. */
  private async read(data: Buffer): Promise<Message> {
    const { scheduler, workers } = this.endpoint.services;
    if (data.length > SMALL_REQUEST_BYTES) await scheduler.takeTurn(this.requester);
    const parse = (...keys: string[]): Promise<unknown> => workers.parseJson(this.requester, data.toString(), keys);
    const message = (await parse("type", "id")) as Message;
    if (message.type === MessageType.Subscribe)
      return validateMessage({ type: message.type, id: message.id, payload: { query: "" } });
    return validateMessage(message.type === MessageType.ConnectionInit ? await parse("type", "payload") : message);
  }

  private handle(message: Message, data: Buffer): void {
    const { socket, flow } = this;
    switch (message.type) {
      // The protocol calls it `subscribe`, but it may hold a query or a mutation too.
      case MessageType.Subscribe:
        return this.enqueue(message.id, data);
      case MessageType.Complete:
        return this.forget(message.id);
      case MessageType.ConnectionInit:
        if (this.acknowledged) {
          return socket.close(CloseCode.TooManyInitialisationRequests, "Too many initialisation requests");
        }
        clearTimeout(this.initDeadline);
        this.acknowledged = true;
        this.login = loginOf(this.http, this.endpoint.settings, message.payload);
        return flow.send('{"type":"connection_ack"}');
      case MessageType.Ping: {
        const payload = data.length > LONGEST_ECHO_BYTES ? undefined : (message.payload ?? undefined);
        return flow.send(JSON.stringify({ type: "pong", payload }));
      }
      case MessageType.Pong:
        return;
      default:
        return socket.close(CloseCode.BadRequest, "Invalid message received");
    }
  }

  private enqueue(id: string, data: Buffer): void {
    if (!this.acknowledged) return this.socket.close(CloseCode.Unauthorized, "Unauthorized");
    if (this.listenedTo.has(id)) {
      return this.socket.close(CloseCode.SubscriberAlreadyExists, "A subscriber for that id already exists");
    }
    const operation = new Operation(this.endpoint, "websocket", this.requester.address, this.messageIds.keyFor(id));
    this.listenedTo.set(id, operation);
    this.flow.countQueued(1, data);
    void this.messages.run("begin", () => this.begin(id, operation, data));
  }

  /** Resolves when the socket's next operation may begin. */
  private async begin(id: string, operation: Operation, data: Buffer): Promise<void> {
    const { admission } = this.endpoint;
    try {
      const caller = await admission.identify(operation, this.login);
      this.requester.belongsTo(caller.player?.id);
      const request = await admission.admit(operation, { data, within: "payload" });
      const isSubscription = request.type === "subscription";
      const running = isSubscription
        ? this.subscribe(id, operation, request, caller)
        : this.reply(id, operation, request, caller);
      void this.finish(id, operation, running);
      // A mutation's first field joins its session's queue at once. A later field would be overtaken by the next message.
      if (hasLaterWrites(request)) await Promise.allSettled([running]);
    } catch (error) {
      void this.finish(id, operation, Promise.reject(error as Error));
    }
    this.flow.countQueued(-1, data);
  }

  private async reply(id: string, operation: Operation, request: CheckedRequest, caller: Caller): Promise<void> {
    const { json, outcome } = await operation.reply(plainExecutor(this.endpoint), request, caller);
    operation.summary.outcome = outcome;
    if (!operation.callerLeft) this.flow.sendFor(id, "next", json);
    this.complete(id, operation);
  }

  private subscribe(id: string, operation: Operation, request: CheckedRequest, caller: Caller): Promise<void> {
    if (operation.callerLeft) return Promise.resolve();
    if (this.subscribed.size >= limits.subscriptionsPerSocket) {
      throw tooMany(limits.subscriptionsPerSocket, "subscriptions on one socket");
    }
    this.subscribed.add(operation);
    const running = this.subscriptions.run({ id, operation, caller, flow: this.flow }, request);
    return running.then(() => this.complete(id, operation));
  }

  private complete(id: string, operation: Operation): void {
    if (operation.callerLeft) return;
    this.forget(id);
    this.flow.sendFor(id, "complete");
  }

  /** A failure is a message and leaves the socket open: clients never retry the code that it would be closed with. */
  private async finish(id: string, operation: Operation, running: Promise<void>): Promise<void> {
    this.flow.countUnanswered(1);
    try {
      await running;
    } catch (error) {
      const errors = operation.callerLeft ? undefined : formatErrors(error, this.endpoint.logger);
      operation.summary.outcome = errors ? outcomeOf(errors) : CALLER_LEFT;
      if (errors) {
        this.forget(id);
        this.flow.sendFor(id, "error", JSON.stringify(errors));
      }
    }
    operation.reservation.release();
    await this.flow.caughtUp();
    this.flow.countUnanswered(-1);
    operation.end();
  }

  /** Frees the id at once. Nothing more is sent for the operation that had it, even if that is still running. */
  private forget(id: string): void {
    const operation = this.listenedTo.get(id);
    if (!operation) return;
    this.listenedTo.delete(id);
    this.subscribed.delete(operation);
    operation.leave();
  }
}

function hasLaterWrites({ type, definition: { selectionSet } }: CheckedRequest): boolean {
  return type === "mutation" && selectionSet.selections.some(({ kind }, index) => index > 0 || kind !== Kind.FIELD);
}
