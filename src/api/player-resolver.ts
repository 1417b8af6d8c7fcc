import { Ctx, Field, GraphQLISODateTime, ID, Mutation, ObjectType, Query, Resolver } from "type-graphql";
import type { Player } from "../players/player-store";
import type { Context } from "./context";

/** It is far more than their row takes, because each player has a quota of sessions and a share of the server. */
const NEW_PLAYER_BYTES = 100 * 1024;

@ObjectType("Player", {
  description: "Whoever holds a token. A player alone lists, changes and deletes their sessions.",
})
export class PlayerView {
  @Field(() => ID, { description: "Identifies the player. It is no secret, and grants nothing." })
  readonly id: string;

  @Field(() => String, {
    nullable: true,
    description:
      "Given by the server's operator, or by the app that embeds the server. Null for a player who signed up.",
  })
  readonly name: string | null;

  @Field(() => GraphQLISODateTime, { description: "When the player was created." })
  readonly createdAt: Date;

  constructor({ id, name, createdAt }: Player) {
    this.id = id;
    this.name = name;
    this.createdAt = new Date(createdAt);
  }
}

@ObjectType({ description: "A player and their new token." })
class Credentials {
  @Field(() => PlayerView, { description: "The player whom the token names." })
  player!: PlayerView;

  @Field(() => String, {
    description:
      "Shown once. Send it as `Authorization: Bearer <token>`, or as `authorization` in a socket's connection parameters.",
  })
  token!: string;
}

@Resolver()
export class PlayerResolver {
  @Query(() => PlayerView, {
    nullable: true,
    description: "The player whose token came with the request. Null for a guest.",
  })
  viewer(@Ctx() { caller }: Context): PlayerView | null {
    return caller.player && new PlayerView(caller.player);
  }

  @Mutation(() => Credentials, { nullable: true, description: "A new player, with no sessions." })
  async createPlayer(@Ctx() { services, requester }: Context): Promise<Credentials> {
    const refund = services.dailyStorage?.take(requester.address, NEW_PLAYER_BYTES);
    try {
      const { player, token } = await services.players.signUp();
      return { player: new PlayerView(player), token };
    } catch (error) {
      refund?.();
      throw error;
    }
  }

  @Mutation(() => Credentials, {
    nullable: true,
    description:
      "A new token for the caller. The old one works until the new one is first used, so a lost reply locks nobody out.",
  })
  async replaceToken(@Ctx() { services, caller }: Context): Promise<Credentials> {
    const { player, token } = await services.players.replaceToken(caller);
    return { player: new PlayerView(player), token };
  }
}
