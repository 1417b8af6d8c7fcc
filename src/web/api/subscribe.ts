import type { SubscribePayload } from "graphql-ws";
import { recheckIdentity } from "./attempt";
import { identity } from "./identity";
import { authorization } from "./post";
import { keepSubscribed, Socket, type Subscriber } from "./socket";

/** A page's subscriptions share a socket, because a whole class counts against one address's limit. */
let shared: { readonly socket: Socket; readonly token: string | null; readonly signal: AbortSignal } | undefined;

/** Keeps a subscription up, as the present identity, until that ends or the returned function is called. */
export function subscribe<Data>(
  payload: SubscribePayload | (() => SubscribePayload),
  subscriber: Subscriber<Data>,
): () => void {
  const { signal } = identity.value;
  const stop = keepSubscribed(socketOfIdentity, typeof payload === "function" ? payload : () => payload, {
    ...subscriber,
    onFailure(failure) {
      if (failure.code === "UNAUTHENTICATED") recheckIdentity();
      subscriber.onFailure(failure);
    },
  });
  signal.addEventListener("abort", stop);
  return () => {
    signal.removeEventListener("abort", stop);
    stop();
  };
}

/** A token that is refused keeps nobody from watching. */
function socketOfIdentity(): Socket {
  const { signal, trouble } = identity.value;
  const token = trouble === "refused" ? null : identity.value.token;
  if (shared?.signal === signal && shared.token === token) return shared.socket;

  const socket = new Socket(authorization(token));
  // The handshake took whichever cookie the browser had then.
  if (token === null) socket.client.on("connected", recheckIdentity);
  shared = { socket, token, signal };
  return socket;
}
