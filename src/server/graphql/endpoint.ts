import type { Logger } from "pino";
import type { Services } from "../../api/context";
import type { RateLimit } from "../rate-limit";
import type { Settings } from "../settings";
import type { Traffic } from "../traffic";
import type { Gate } from "./gate";

export const GRAPHQL_PATH = "/graphql";

/** What the two transports share. */
export interface Endpoint {
  readonly settings: Settings;
  readonly services: Services;
  readonly gate: Gate;
  readonly rateLimit: RateLimit;
  readonly traffic: Traffic;
  readonly logger: Logger;
}
