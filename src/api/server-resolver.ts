import { Ctx, Query, Resolver } from "type-graphql";
import { manifest } from "../manifest";
import type { Context } from "./context";

@Resolver()
export class ServerResolver {
  @Query(() => String, {
    description: 'The server\'s release, such as "2.0.0". Note it beside results that depend on a seed or a plan.',
  })
  release(): string {
    return manifest.version;
  }

  @Query(() => Boolean, { description: "Whether the server answers only its own machine." })
  local(@Ctx() { services }: Context): boolean {
    return services.local;
  }
}
