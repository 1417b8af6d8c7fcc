// An app with a TypeGraphQL schema and TypeORM entities of its own, under names that the API has too.
// It prints what each side sees, and then must end by itself. Its argument says which side is loaded first.
require("reflect-metadata");
const { once } = require("node:events");
const { createServer } = require("node:http");
const { printSchema } = require("graphql");
const { buildSchemaSync, Field, getMetadataStorage, ObjectType, Query, Resolver } = require("type-graphql");
const { Column, DataSource, Entity, getMetadataArgsStorage, PrimaryColumn } = require("typeorm");

function declareApp() {
  class Session {}
  Field(() => String)(Session.prototype, "cookie");
  ObjectType()(Session);
  PrimaryColumn("text")(Session.prototype, "cookie");
  Column("text")(Session.prototype, "user");
  Entity("sessions")(Session);

  class LoginResolver {
    session() {}
  }
  Query(() => Session)(LoginResolver.prototype, "session", {});
  Resolver()(LoginResolver);
  return { Session, appSchema: () => printSchema(buildSchemaSync({ resolvers: [LoginResolver] })) };
}

async function main(first, database) {
  if (first === "api") require("../../dist");
  const { Session, appSchema } = declareApp();
  const schemas = first === "app" ? [appSchema()] : [];
  const puzzles = await require("../../dist").createApi({ database, guests: true });
  schemas.push(appSchema());
  const types = getMetadataStorage().objectTypes.map(({ name }) => name);
  // Some apps take every entity that has been declared.
  const entities = getMetadataArgsStorage().tables.map(({ target }) => target);
  const source = new DataSource({ type: "sqlite", database: ":memory:", entities, synchronize: true });
  await source.initialize();
  const tables = await source.query("SELECT name FROM sqlite_master WHERE type = 'table'");
  await source.manager.insert(Session, { cookie: "c", user: "ann" });

  const http = createServer(puzzles.handle).listen(0, "127.0.0.1");
  await once(http, "listening");
  process.send({ url: `http://127.0.0.1:${http.address().port}/graphql`, schemas, types, tables });
  await once(process, "message");
  await Promise.all([puzzles.close(), source.destroy()]);
  http.close();
}

void main(...process.argv.slice(2));
