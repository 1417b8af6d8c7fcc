// Mercurius on Fastify with its JIT on, and nothing to store.
const fastify = require("fastify");
const mercurius = require("mercurius");

fastify()
  .register(mercurius, { schema: "type Query { ok: Boolean }", jit: 1 })
  .listen({ port: 0, host: "127.0.0.1" })
  .then((address) => console.log(`${address}/graphql`));
