import { setTimeout as sleep } from "node:timers/promises";
import { type Json, socketClient } from "./transports";

/** Follows a whole log across any number of reconnections, keeping every message so that a repeat would show. */
export class ResumingWatch {
  readonly events: Json[] = [];

  constructor(url: () => string, sessionId: string, selection = "version") {
    const client = socketClient(url(), undefined, {
      url: () => url().replace("http", "ws"),
      lazy: true,
      retryAttempts: Infinity,
      shouldRetry: () => true,
      retryWait: () => sleep(100),
    });
    const variables = { afterVersion: 0 };
    const query = `subscription ($afterVersion: Int) {
      sessionChanged(sessionId: "${sessionId}", afterVersion: $afterVersion) { event { ${selection} } }
    }`;
    const subscribe = () =>
      client.subscribe<Json>(
        { query, variables },
        {
          next: ({ data }) => {
            this.events.push(data.sessionChanged.event);
            variables.afterVersion = data.sessionChanged.event.version;
          },
          error: (errors) => errors[0]?.extensions.code === "UNAVAILABLE" && setTimeout(subscribe, 100),
          complete: () => {},
        },
      );
    subscribe();
  }
}
