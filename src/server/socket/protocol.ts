import type { IncomingMessage } from "node:http";
import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
  GraphQLError,
  OperationTypeNode,
} from "graphql";
import { type Context as SocketContext, makeServer, type Server, type SubscribePayload } from "graphql-ws";
import type { Context } from "../../api/context";
import { Budget } from "../../api/cost/budget";
import { checkLimit, limits, tooMany } from "../../limits";
import type { Caller } from "../../players/caller";
import type { Endpoint } from "../graphql/endpoint";
import { formatError, formatErrors } from "../graphql/format-errors";
import { SharedPayloads } from "./shared-payloads";
import { type Changes, Subscription } from "./subscription";

export interface Connection {
  readonly request: IncomingMessage;
  readonly subscriptions: Set<Subscription>;
  /** When the client is behind, this resolves only once the network has taken the text. */
  readonly send: (text: string) => Promise<void> | void;
  caller?: Promise<Caller>;
  /** The message being handled. It is replaced for each, so read it before any `await`. */
  message: Message;
}

export interface Message {
  readonly bytes: number;
  /** To be called once it has had its last answer. */
  readonly whenDone: (() => void)[];
}

interface AdmittedArgs extends ExecutionArgs {
  readonly contextValue: Context;
  readonly id: string;
  readonly payload: SubscribePayload;
  readonly connection: Connection;
}

/** The graphql-ws protocol. No setting of Apollo's applies here, so it is given the same gate and the same errors. */
export function createProtocol({ services, gate, rateLimit, traffic, logger }: Endpoint): Server<Connection> {
  const shared = new SharedPayloads();

  /** One look-up for the whole socket. If each message made its own, a later one could overtake an earlier one. */
  function identify(connection: Connection, parameters: unknown): Promise<Caller> {
    connection.caller ??= services.players.identify(authorizationOf(parameters, connection.request)).catch((error) => {
      connection.caller = undefined;
      throw error;
    });
    return connection.caller;
  }

  async function admit(
    socket: SocketContext<Record<string, unknown> | undefined, Connection>,
    id: string,
    payload: SubscribePayload,
  ): Promise<AdmittedArgs> {
    const connection = socket.extra;
    const { message } = connection;
    await rateLimit(connection.request);
    checkLimit(message.bytes, limits.requestBytes, "bytes in the request");
    const caller = await identify(connection, socket.connectionParams);
    message.whenDone.push(traffic.reserveMemory(message.bytes, payload.query));
    const { document, operation, baseCost } = gate.admit(payload);
    // A subscription is let in even while stopping: an error would end it, where a closed socket is retried.
    if (operation.operation !== OperationTypeNode.SUBSCRIPTION) message.whenDone.push(traffic.accept());
    const contextValue = { services, caller, budget: new Budget(baseCost) };
    const { operationName, variables: variableValues } = payload;
    return { schema: gate.schema, document, operationName, variableValues, contextValue, id, payload, connection };
  }

  function subscribe(args: AdmittedArgs): Subscription {
    const { contextValue: context, id, payload, connection } = args;
    const render = shared.share(payload, context.caller, async (rootValue) => {
      const contextValue = { ...context, budget: new Budget(context.budget.spent) };
      return JSON.stringify(format(await execute({ ...args, rootValue, contextValue })));
    });
    const start = `{"id":${JSON.stringify(id)},"type":"next","payload":`;

    const subscription: Subscription = new Subscription(
      async () => {
        if (connection.subscriptions.size >= limits.subscriptionsPerSocket) {
          throw tooMany(limits.subscriptionsPerSocket, "subscriptions on one socket");
        }
        connection.subscriptions.add(subscription);
        const changes = await createSourceEventStream(args);
        if (Symbol.asyncIterator in changes) return changes[Symbol.asyncIterator]() as Changes;
        throw changes.errors![0];
      },
      (change) =>
        render(change).then((json) =>
          connection.subscriptions.has(subscription) ? connection.send(`${start}${json}}`) : undefined,
        ),
      () => connection.subscriptions.delete(subscription),
    );
    return subscription;
  }

  function format({ data, errors }: ExecutionResult): FormattedExecutionResult {
    return { data, errors: errors?.map((error) => formatError(error, logger)) };
  }

  return makeServer<Record<string, unknown> | undefined, Connection>({
    // Returned and not thrown: a throw closes the whole socket, with a code that clients never retry.
    onSubscribe: (socket, id, payload) => admit(socket, id, payload).catch((error: Error) => [wrap(error)]),
    subscribe: (args) => subscribe(args as AdmittedArgs),
    onNext: (_socket, _id, _payload, _args, result) => format(result),
    onError: (_socket, _id, _payload, errors) =>
      errors.flatMap((error) => formatErrors(error.originalError ?? error, logger)),
  });
}

function wrap(error: Error): GraphQLError {
  return new GraphQLError(error.message, { originalError: error });
}

/** Wherever a client put its token, it must not be taken for a guest. */
function authorizationOf(parameters: unknown, request: IncomingMessage): unknown {
  const places = [parameters, memberOf(parameters, "headers"), request.headers];
  return places.map((place) => memberOf(place, "authorization")).find(Boolean);
}

function memberOf(object: unknown, name: string): unknown {
  if (typeof object !== "object" || object === null) return undefined;
  return Object.entries(object).find(([key]) => key.toLowerCase() === name)?.[1];
}
