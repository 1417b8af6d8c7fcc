export type { AppUser, Authenticate, AuthenticateRequest } from "./players/authenticate";
export type { Change, OnChange } from "./server/change";
export { type Api, createApi } from "./server/create-api";
export type { ApiOptions, ServerOptions } from "./server/settings";
export { type RunningServer, startServer } from "./server/start-server";
