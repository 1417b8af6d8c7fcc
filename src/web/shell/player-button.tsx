import { KeyRound, UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { type Identity, identity } from "../api/identity";
import { tagOf, visibleText } from "../session/title";
import { useStore } from "../ui/use-store";
import { useKeyOffer } from "./key-offer";
import { words } from "./words";

/** Empty until the server has said who the browser is. */
export function nameOf({ player, trouble }: Identity): string {
  if (trouble === "refused") return words.refused;
  if (player === null) return words.guest;
  return player ? (visibleText(player.name) ?? words.player(tagOf(player))) : "";
}

/** A user whom the site has signed in has no key to see, and signs out on the site. */
export function isSiteUser({ token, player }: Identity): boolean {
  return token === null && Boolean(player);
}

export function PlayerButton({ onClick }: { onClick: () => void }): VNode {
  const who = useStore(identity);
  const offer = useKeyOffer();
  const name = <bdi>{nameOf(who)}</bdi>;
  if (isSiteUser(who)) {
    return (
      <span class="button player" title={nameOf(who)}>
        <UserRound size={17} />
        <span class="spoken">{words.signedIn}:</span> {name}
      </span>
    );
  }
  return (
    <button class="button player" title={words.token} onClick={onClick}>
      <KeyRound size={17} />
      <span class="spoken">{words.token}:</span> {name}
      {offer === "button" && <span class="key-offer">{words.keepKeyShort}</span>}
    </button>
  );
}
