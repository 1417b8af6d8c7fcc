import type { GraphQLSchema } from "graphql";
import type { Logger } from "pino";
import type { Services } from "../../api/context";
import type { Metrics } from "../metrics";
import type { RateLimit } from "../rate-limit";
import type { Settings } from "../settings";
import type { Admission } from "./admission";
import type { Memory } from "./reservation";

export const GRAPHQL_PATH = "/graphql";

/** What the two transports share. */
export interface Endpoint {
  readonly settings: Settings;
  readonly schema: GraphQLSchema;
  readonly services: Services;
  readonly admission: Admission;
  readonly memory: Memory;
  readonly rateLimit: RateLimit;
  readonly logger: Logger;
  readonly metrics?: Metrics;
}
