import { Refusal } from "../refusal";
import type { Player } from "./player-store";

/** All guests are one owner. It is a name and not NULL, which unique indexes would let through. */
export const GUESTS = "guest";

export interface AccessSettings {
  readonly guests: boolean;
  readonly signUp: boolean;
}

interface Identity {
  readonly player: Player;
  /** The hash of the token that the player came with, if this server issued it. */
  readonly tokenHash?: string;
  /** The id that the app's own login gave, as it gave it. */
  readonly userId?: string | number;
}

/** Who is asking, and what they may do. Reading and watching need only a session's id. */
export class Caller {
  readonly player: Player | null;
  readonly tokenHash?: string;
  readonly userId?: string | number;

  /** A caller with no identity is a guest. */
  constructor(
    private readonly settings: AccessSettings,
    identity?: Identity,
  ) {
    this.player = identity?.player ?? null;
    this.tokenHash = identity?.tokenHash;
    this.userId = identity?.userId;
  }

  /** Gives the owner of what this caller makes and lists. It refuses a guest where guests may not play. */
  requireOwner(): string {
    return !this.player && this.settings.guests ? GUESTS : this.requirePlayer().id;
  }

  requirePlayer(): Player {
    if (this.player) return this.player;
    const advice = this.settings.signUp ? "Get one from createPlayer, and send it" : "Sign in, or send one";
    throw new Refusal(
      "UNAUTHENTICATED",
      `This server needs a token for that. ${advice} as "Authorization: Bearer <token>".`,
    );
  }

  mayChange({ owner }: { owner: string }): boolean {
    return owner === GUESTS ? this.settings.guests : owner === this.player?.id;
  }

  checkMayChange(session: { id: string; owner: string }): void {
    if (this.mayChange(session)) return;
    const whose = session.owner === GUESTS ? "a guest's, and guests may not play here" : "another player's";
    throw new Refusal("FORBIDDEN", `Session ${session.id} is ${whose}. Use forkSession to play on from it.`);
  }
}
