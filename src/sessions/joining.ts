// Who may join a session, and who may learn of it.
import { type Caller, GUESTS } from "../players/caller";
import { Refusal } from "../refusal";
import type { SessionRecord } from "./session-store";

export function checkMayJoin({ id, owner }: SessionRecord): void {
  if (owner !== GUESTS) return;
  throw new Refusal(
    "FORBIDDEN",
    `Session ${id} is a guest's, so it has no owner to watch those who join. Join one that a player owns, or use forkSession.`,
  );
}

export function checkMaySeeParticipants({ player }: Caller, { id, owner }: SessionRecord): void {
  if (player?.id === owner) return;
  throw new Refusal("FORBIDDEN", `Only the player who owns session ${id} may see who has joined it.`);
}
