import { Refusal } from "../refusal";
import type { Player } from "./player-store";

/** All guests are one owner. It is a name and not NULL, which unique indexes would let through. */
export const GUESTS = "guest";

/** Who is asking, and what they may do. Reading and watching need only a session's id. */
export class Caller {
  constructor(
    readonly player: Player | null,
    private readonly guestsMayPlay: boolean,
    /** The hash of the token that the player came with, unless that token is an app's. */
    readonly tokenHash?: string,
  ) {}

  /** Gives the owner of what this caller makes and lists. It refuses a guest where guests may not play. */
  requireOwner(): string {
    if (this.player) return this.player.id;
    if (this.guestsMayPlay) return GUESTS;
    throw new Refusal(
      "UNAUTHENTICATED",
      'This server needs a token for that. Get one from createPlayer, and send it as "Authorization: Bearer <token>".',
    );
  }

  mayChange({ owner }: { owner: string }): boolean {
    return owner === GUESTS ? this.player !== null || this.guestsMayPlay : owner === this.player?.id;
  }

  checkMayChange(session: { id: string; owner: string }): void {
    if (this.mayChange(session)) return;
    throw new Refusal("FORBIDDEN", `Session ${session.id} is another player's. Use forkSession to play on from it.`);
  }
}
