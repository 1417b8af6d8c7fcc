import { Query, Resolver } from "type-graphql";
import { manifest } from "../manifest";

@Resolver()
export class ReleaseResolver {
  @Query(() => String, {
    description: 'The server\'s release, such as "1.2.0". Note it beside results that depend on a seed or a plan.',
  })
  release(): string {
    return manifest.version;
  }
}
