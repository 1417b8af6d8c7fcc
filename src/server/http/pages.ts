import { join } from "node:path";
import express, { type Router } from "express";
import helmet from "helmet";

const WEB_ROOT = join(__dirname, "../../web");

/** Serves the built page at / and GraphiQL at /graphiql. Neither may load anything from another host. */
export function pages(): Router {
  const securityHeaders = (styleSrc: string[]): express.RequestHandler =>
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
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
    });

  return express
    .Router({ strict: true })
    .get("/graphiql", securityHeaders(["'self'", "'unsafe-inline'"]), (_request, response) => {
      response.sendFile("graphiql.html", { root: WEB_ROOT });
    })
    .use(securityHeaders(["'self'"]), express.static(WEB_ROOT));
}
