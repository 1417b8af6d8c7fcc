// An app that notes the state of its process, hosts the API until it is told to stop, and says what has changed.
// It then must end by itself.
const { once, EventEmitter } = require("node:events");
const { createServer, IncomingMessage, ServerResponse } = require("node:http");
const { isDeepStrictEqual } = require("node:util");

/** tslib, zod, TypeORM and TypeGraphQL each name a global or a few when they are loaded. */
const LIBRARIES_OWN = /^(__\w+|typeormMetadataArgsStorage|TypeGraphQLMetadataStorage)$/;

function survey() {
  const namesIn = (object) => Reflect.ownKeys(object).map(String);
  const shared = [Object, Array, String, Promise, Error, BigInt, Date, IncomingMessage, ServerResponse, EventEmitter];
  return {
    globals: Object.keys(globalThis).filter((name) => !LIBRARIES_OWN.test(name)),
    prototypes: shared.map(({ prototype }) => namesIn(prototype)),
    listeners: process.eventNames().map((name) => [String(name), process.listenerCount(name)]),
    environment: { ...process.env },
    settings: [Error.stackTraceLimit, Error.prepareStackTrace, EventEmitter.defaultMaxListeners, process.umask()],
  };
}

async function main(database) {
  const before = survey();
  const puzzles = await require("../../dist").createApi({
    database,
    authenticateRequest: () => ({ id: "ann" }),
    onChange() {},
  });
  const http = createServer(puzzles.handle).on("upgrade", puzzles.upgrade).listen(0, "127.0.0.1");
  await once(http, "listening");
  process.send({ url: `http://127.0.0.1:${http.address().port}/graphql` });
  await once(process, "message");

  const after = survey();
  const changed = Object.keys(after).filter((part) => !isDeepStrictEqual(before[part], after[part]));
  console.log(JSON.stringify(changed.map((part) => ({ part, before: before[part], after: after[part] }))));
  await puzzles.close();
  http.close();
}

void main(process.argv[2]);
