import type { TadaDocumentNode } from "gql.tada";
import { Failure, found } from "./failure";
import { graphql } from "./graphql";
import { post, type Reply } from "./post";
import { readToken, writeToken } from "./token";

/** Long enough in all to outlast a restart of the server. */
const RETRY_DELAYS_MS = [250, 500, 1000, 2000, 4000];

const CreatePlayer = graphql(`
  mutation CreatePlayer {
    createPlayer {
      token
    }
  }
`);

/** Runs an operation as this browser's player. It may be repeated, so a mutation must be safe to repeat. */
export async function send<Data, Variables>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data, errors } = await sendForReply(operation, variables);
  if (errors.length > 0) throw Failure.fromReply(errors[0]);
  return data;
}

/** Like `send`, for a reply that is of use even when some of its fields failed. */
export async function sendForReply<Data, Variables>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Reply<Data>> {
  for (const delay of RETRY_DELAYS_MS) {
    const token = readToken();
    try {
      return await post(operation, variables, token);
    } catch (thrown) {
      const failure = Failure.from(thrown);
      if (failure.code === "UNAUTHENTICATED") await replaceToken(token);
      else if (failure.temporary) await pause(Math.max(delay, 1000 * failure.retryAfterSeconds));
      else throw failure;
    }
  }
  return post(operation, variables, readToken());
}

/** An unknown token is dropped, and a guest who is turned away becomes a player. */
async function replaceToken(refused: string | null): Promise<void> {
  const next = refused === null ? found((await post(CreatePlayer, {}, null)).data.createPlayer).token : null;
  // Another request or tab may have got there first, and may already own sessions.
  if (readToken() === refused) writeToken(next);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
