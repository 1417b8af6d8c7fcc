import { randomUUID } from "node:crypto";
import { checkLabel } from "../limits";
import type { Player } from "./player-store";
import { newToken } from "./token";

export interface Credentials {
  readonly player: Player;
  readonly token: string;
}

export function newPlayer(name: string | null): Player {
  return { id: randomUUID(), name, createdAt: Date.now() };
}

export function newCredentials(name: string | null): Credentials {
  return { player: newPlayer(name), token: newToken() };
}

/** Outer spaces are dropped, and a blank name is no name. `what` says in a refusal which name it is. */
export function readName(text: string, what: string): string | null {
  const name = text.trim();
  checkLabel(name, what);
  return name || null;
}
