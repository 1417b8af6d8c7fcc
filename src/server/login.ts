import type { IncomingMessage } from "node:http";
import type { Login } from "../players/players";
import { mayUseCookies } from "./origin-guard";
import type { Settings } from "./settings";

/** No token is this long, so no more of one is kept. */
const LONGEST_AUTHORIZATION = 16_384;
const TOKEN_NAMES = ["authorization", "token", "authtoken"];
/** A browser sends these unasked, as it does cookies, to a proxy that has signed its user in. They are no tokens. */
const BROWSER_SCHEMES = /^(basic|digest|negotiate|ntlm) /i;

/** Gives what shows whose a request is. `parameters` are those of a socket that the request opened. */
export function loginOf(request: IncomingMessage, settings: Settings, parameters?: unknown): Login {
  const { authorization: header } = request.headers;
  const isBrowsers = settings.authenticateRequest && BROWSER_SCHEMES.test(header ?? "");
  const authorization = tokenIn(parameters) ?? (isBrowsers ? undefined : header);
  if (authorization) return { authorization };
  return settings.authenticateRequest && mayUseCookies(settings, request) ? { request } : {};
}

/** Wherever a client put its token, it must not be taken for a guest. What cannot be a token is kept as `true`. */
function tokenIn(parameters: unknown): unknown {
  if (!parameters) return undefined;
  const places = [parameters, memberOf(parameters, "headers")];
  const given = TOKEN_NAMES.flatMap((name) => places.map((place) => memberOf(place, name))).find(Boolean);
  return given === undefined || (typeof given === "string" && given.length <= LONGEST_AUTHORIZATION) ? given : true;
}

function memberOf(object: unknown, name: string): unknown {
  if (typeof object !== "object" || object === null) return undefined;
  const key = Object.keys(object).find((one) => one.toLowerCase() === name);
  return key && (object as Record<string, unknown>)[key];
}
