export type { ServerOptions } from "./server/settings";
export { type RunningServer, startServer } from "./server/start-server";
