import type { IncomingMessage } from "node:http";
import { CloseCode, MessageType } from "graphql-ws";
import type { WebSocket } from "ws";
import { limits, tooMany } from "../../limits";
import { isRefusal } from "../../refusal";
import type { Admitted, Arrival } from "../graphql/admission";
import type { Endpoint } from "../graphql/endpoint";
import { outcomeOf } from "../graphql/finish-result";
import { formatErrors } from "../graphql/format-errors";
import { CALLER_LEFT, Operation } from "../graphql/operation";
import { executeToJson } from "./execute-to-json";
import { FlowControl } from "./flow-control";
import { authorizationOf, readMessage, type SocketRequest, writeMessage } from "./messages";
import type { Subscriptions } from "./subscriptions";

/** A busy server may itself be seconds late in reading the first message. */
const INIT_WITHIN_MS = 10_000;
/** A pong need not repeat a ping's payload. A short one is neither costly to hold nor too deep to write. */
const LONGEST_ECHO_BYTES = 2_000;

/**
 * Speaks the graphql-ws protocol on one socket. That library's own server is not used, because it knows an operation
 * only by its id: when a client ends one and reuses the id at once, the end of the first completes the second.
 */
export class Connection {
  /** The operations that the client still listens to, by their ids. */
  private readonly listenedTo = new Map<string, Operation>();
  private readonly subscribed = new Map<Operation, string>();
  private readonly flow: FlowControl;
  private readonly initDeadline: NodeJS.Timeout;
  private acknowledged = false;
  private authorization: unknown;
  private lastAdmission: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly socket: WebSocket,
    private readonly http: IncomingMessage,
    private readonly endpoint: Endpoint,
    private readonly subscriptions: Subscriptions,
  ) {
    this.flow = new FlowControl(socket, http.socket, endpoint.memory.uploads);
    this.initDeadline = setTimeout(
      () => socket.close(CloseCode.ConnectionInitialisationTimeout, "Connection initialisation timeout"),
      INIT_WITHIN_MS,
    );
    socket.on("message", (data: Buffer) => {
      try {
        this.receive(data);
      } catch (error) {
        endpoint.logger.error({ err: error }, "Internal error on a socket");
        socket.close(CloseCode.InternalServerError, "Internal server error");
      }
    });
    socket.once("close", () => {
      clearTimeout(this.initDeadline);
      for (const id of this.listenedTo.keys()) this.forget(id);
    });
  }

  /** Ends the socket's subscriptions if its token no longer works. Other operations check it for themselves. */
  async checkToken(): Promise<void> {
    if (!this.authorization || this.subscribed.size === 0) return;
    try {
      await this.endpoint.services.players.identify(this.authorization);
    } catch (error) {
      if (!isRefusal(error, "UNAUTHENTICATED")) return;
      for (const [operation, id] of this.subscribed) void this.fail(operation, id, error);
    }
  }

  private receive(data: Buffer): void {
    const { socket } = this;
    const message = readMessage(data);
    if (message?.type === MessageType.Subscribe) return this.begin(message, data.length);
    this.flow.arrived();

    switch (message?.type) {
      case MessageType.ConnectionInit:
        if (this.acknowledged) {
          return socket.close(CloseCode.TooManyInitialisationRequests, "Too many initialisation requests");
        }
        clearTimeout(this.initDeadline);
        this.acknowledged = true;
        this.authorization = authorizationOf(message.payload, this.http);
        return this.flow.sendAtOnce('{"type":"connection_ack"}');
      case MessageType.Ping:
        return void this.answerPing(data.length > LONGEST_ECHO_BYTES ? undefined : message.payload);
      case MessageType.Pong:
        return;
      case MessageType.Complete:
        return this.forget(message.id);
      default:
        return socket.close(CloseCode.BadRequest, "Invalid message received");
    }
  }

  private begin({ id, read }: SocketRequest, bytes: number): void {
    if (!this.acknowledged) return this.socket.close(CloseCode.Unauthorized, "Unauthorized");
    if (this.listenedTo.has(id)) {
      return this.socket.close(CloseCode.SubscriberAlreadyExists, "A subscriber for that id already exists");
    }
    const operation = new Operation(this.endpoint, "websocket");
    this.listenedTo.set(id, operation);
    this.flow.arrived(bytes, operation.upload);
    void this.serve(operation, id, this.admitInOrder(operation, bytes, read));
  }

  /** A socket's moves apply in the order sent, so no message is admitted before an earlier one. */
  private admitInOrder(operation: Operation, bytes: number, read: Arrival["read"]): Promise<Admitted> {
    const arrival: Arrival = { http: this.http, authorization: this.authorization, receive: () => bytes, read };
    const dequeue = (): void => this.flow.countQueued(-1, bytes);
    this.flow.countQueued(1, bytes);
    const admitted = this.lastAdmission.then(() => this.endpoint.admission.admit(operation, arrival));
    this.lastAdmission = admitted.then(dequeue, dequeue);
    return admitted;
  }

  /** This may wait for as long as a subscription lasts, so the request itself is kept out of it. */
  private serve(operation: Operation, id: string, admitted: Promise<Admitted>): Promise<void> {
    this.flow.countUnanswered(1);
    return this.answer(operation, id, admitted)
      .catch((error) => this.fail(operation, id, error))
      .finally(() => {
        this.flow.countUnanswered(-1);
        operation.end();
      });
  }

  private answer(operation: Operation, id: string, admission: Promise<Admitted>): Promise<void> {
    return admission.then((admitted) =>
      admitted.type === "subscription" ? this.subscribe(operation, id, admitted) : this.reply(operation, id, admitted),
    );
  }

  private reply(operation: Operation, id: string, admitted: Admitted): Promise<void> {
    const { request, document, caller } = admitted;
    return operation
      .build(admitted, caller, (context) => executeToJson(this.endpoint, request, document, context))
      .then(({ json, outcome }) => {
        operation.summary.outcome = outcome;
        if (operation.callerLeft) return;
        this.forget(id);
        return this.flow.sendAnswer(writeMessage(id, "next", json), writeMessage(id, "complete"), operation);
      });
  }

  private subscribe(operation: Operation, id: string, admitted: Admitted): Promise<void> | undefined {
    if (operation.callerLeft) return;
    if (this.subscribed.size >= limits.subscriptionsPerSocket) {
      throw tooMany(limits.subscriptionsPerSocket, "subscriptions on one socket");
    }
    this.subscribed.set(operation, id);
    return this.subscriptions.run(operation, admitted, id.length, this.sendNext.bind(this, operation, id));
  }

  private sendNext(operation: Operation, id: string, json: string): Promise<void> | undefined {
    return operation.callerLeft ? undefined : this.flow.send(writeMessage(id, "next", json), operation);
  }

  /** A failure is a message and leaves the socket open: clients never retry the code that it would be closed with. */
  private fail(operation: Operation, id: string, error: unknown): Promise<void> | undefined {
    if (operation.callerLeft) return void (operation.summary.outcome = CALLER_LEFT);
    const errors = formatErrors(error, this.endpoint.logger);
    operation.summary.outcome = outcomeOf(errors);
    this.forget(id);
    return this.flow.send(writeMessage(id, "error", JSON.stringify(errors)), operation);
  }

  /** It is counted like an operation, so that a client cannot pile up pongs that it never reads. */
  private async answerPing(payload: unknown): Promise<void> {
    const operation = new Operation(this.endpoint, "websocket");
    this.flow.countUnanswered(1);
    await this.flow.send(JSON.stringify({ type: "pong", payload: payload ?? undefined }), operation);
    this.flow.countUnanswered(-1);
    operation.releaseMemory();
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
