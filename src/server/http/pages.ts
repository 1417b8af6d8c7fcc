import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { join, posix } from "node:path";
import express, { type Router } from "express";
import expressStaticGzip from "express-static-gzip";
import helmet from "helmet";
import { type MountedRequest, pathUnder, searchOf } from "./paths";

const WEB_ROOT = join(__dirname, "../../web");
const ASSETS = join(WEB_ROOT, "assets");
/** The page says that it does not know this address. */
const UNKNOWN_ADDRESS = "#/unknown";
/** A proxy that strips its path sends /class and /class/ alike as /, so only the browser can see a missing slash. */
const ADD_SLASH = 'if (!location.pathname.endsWith("/")) location.replace(location.href.replace(/[?#]|$/, "/$&"));';
const NAMED_BY_CONTENT = { immutable: true, maxAge: "1y" };

/** Serves the built page at / and GraphiQL at /graphiql. Neither may load anything from another host. */
export class Pages {
  private readonly app = express().disable("x-powered-by").use(router());
  private readonly paths = new Set(["", "/", "/graphiql", "/graphiql/", ...assetPaths()]);

  constructor(private readonly base: string) {}

  /** Each file is named, so that an app around the API keeps the rest of /assets. */
  has(path: string): boolean {
    return this.paths.has(path);
  }

  serve(request: MountedRequest, response: ServerResponse, next: (error?: unknown) => void): void {
    const path = pathUnder(this.base, request);
    if (path === undefined) return next();
    // The page finds its files and the API relative to its own address, which must therefore end in a slash.
    if (path === "") {
      return void response.writeHead(302, { Location: `./${posix.basename(this.base)}/${searchOf(request)}` }).end();
    }
    request.originalUrl ??= request.url;
    request.url = path;
    this.app(request as express.Request, response as express.Response, next);
  }
}

/** There are none until the page is built. */
function assetPaths(): string[] {
  return existsSync(ASSETS) ? readdirSync(ASSETS).map((name) => `/assets/${name}`) : [];
}

function router(): Router {
  const securityHeaders = (styleSrc: string[]): express.RequestHandler =>
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          scriptSrc: ["'self'", `'sha256-${createHash("sha256").update(ADD_SLASH).digest("base64")}'`],
          imgSrc: ["'self'", "data:"],
          fontSrc: ["'self'", "data:"],
          styleSrc,
          objectSrc: ["'none'"],
          baseUri: ["'none'"],
          formAction: ["'self'"],
          frameAncestors: ["'self'"],
        },
      },
      // Whether a host is HTTPS only is for the proxy in front to say.
      strictTransportSecurity: false,
      // Over plain HTTP, as on a classroom's network, browsers log these as errors.
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    });

  const strict = securityHeaders(["'self'"]);
  // GraphiQL's dialogs write style elements of their own.
  const withInlineStyles = securityHeaders(["'self'", "'unsafe-inline'"]);

  return express
    .Router({ strict: true })
    .get("/", strict, sendIndex)
    .get("/graphiql", withInlineStyles, sendGraphiql)
    .get(
      /^\/graphiql[/.]+$/,
      redirectTo(() => "graphiql"),
    )
    .get(/^\/session(?:[/.]|$)/, redirectTo(sessionAddress))
    .use("/assets", strict, expressStaticGzip(ASSETS, { index: false, serveStatic: NAMED_BY_CONTENT }))
    .get(
      /./,
      onlyForBrowsers,
      redirectTo(() => UNKNOWN_ADDRESS),
    );
}

const onlyForBrowsers: express.RequestHandler = ({ headers }, _response, next) =>
  next(headers.accept?.includes("text/html") ? undefined : "route");

const sendIndex: express.RequestHandler = async (_request, response) => {
  const html = await readFile(join(WEB_ROOT, "index.html"), "utf8");
  response
    .set("Cache-Control", "no-cache")
    .send(html.replace("<title>", (tag) => `<script>${ADD_SLASH}</script>${tag}`));
};

const sendGraphiql: express.RequestHandler = (_request, response) =>
  response.sendFile("graphiql.html", { root: WEB_ROOT });

/** The page keeps a session's id in the fragment. A link often ends in a slash, or in the full stop of its sentence. */
function sessionAddress(path: string): string {
  const id = /^\/session\/([\w-]+)/.exec(path)?.[1];
  return id ? `#/session/${id}` : "";
}

/** The address is sent relative to the request's, so that it holds behind a proxy that adds a path. */
function redirectTo(addressFor: (path: string) => string): express.RequestHandler {
  return ({ path }, response) => {
    const root = "../".repeat(path.split("/").length - 2) || "./";
    response.redirect(root + addressFor(path));
  };
}
