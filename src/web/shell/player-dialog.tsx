import { Copy, LogOut, RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { connection } from "../api/connection";
import {
  earlierTokens,
  type Identity,
  identity,
  replaceToken,
  signIn,
  signOut,
  switchToEarlier,
} from "../api/identity";
import { abandon, dismiss, unsavedPresses } from "../api/outbox";
import { tagOf, visibleText } from "../session/title";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useStore } from "../ui/use-store";
import { words } from "./words";

const TOKEN_START_SHOWN = 6;

/** Empty until the server has said whose the token is. */
export function nameOf({ token, player, trouble }: Identity): string {
  if (token === null) return words.guest;
  if (trouble) return words.refused;
  return player ? (visibleText(player.name) ?? words.player(tagOf(player))) : "";
}

export function PlayerDialog({ onClose }: { onClose: () => void }): VNode {
  const who = useStore(identity);
  const [pasted, setPasted] = useState("");
  const earlier = earlierTokens();

  return (
    <Dialog
      title={words.token}
      action={pasted ? { label: words.useToken, run: () => signIn(pasted) } : undefined}
      onClose={onClose}
    >
      <bdi class="title">{nameOf(who)}</bdi>
      {who.token === null ? <p class="muted">{words.guestHelp}</p> : <OwnToken {...who} token={who.token} />}
      <label class="paste-token">
        {words.paste}
        <input
          class="field token"
          autofocus={who.trouble !== undefined}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {who.token !== null && <p class="muted">{words.pasteWarning}</p>}
      {earlier.length > 0 && (
        <div class="row muted">
          {words.earlierTokens}
          {earlier.map((token) => (
            <Button
              key={token}
              label={`${token.slice(0, TOKEN_START_SHOWN)}…`}
              onClick={() => switchToEarlier(token)}
            />
          ))}
        </div>
      )}
    </Dialog>
  );
}

function OwnToken({ token, trouble }: Identity & { token: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [asking, setAsking] = useState<"replace" | "signOut">();
  const [done, setDone] = useState("");
  const close = (): void => setAsking(undefined);
  const unsaved = unsavedPresses(useStore(connection).outbox).length;

  function copy(): void {
    field.current?.select();
    // The newer clipboard API is missing over plain HTTP, as on a classroom's network.
    if (document.execCommand("copy")) setDone(words.copied);
  }

  async function replace(): Promise<void> {
    await replaceToken();
    setDone(words.replaced);
  }

  return (
    <>
      <p class="muted">{trouble ? words.refusedHelp : words.tokenHelp}</p>
      <input ref={field} class="field token" aria-label={words.token} readOnly value={token} />
      <div class="row">
        <Button label={words.copy} icon={Copy} onClick={copy} />
        {!trouble && <Button label={words.replace} icon={RefreshCw} onClick={() => setAsking("replace")} />}
        <Button label={words.signOut} icon={LogOut} onClick={() => setAsking("signOut")} />
      </div>
      <p aria-live="polite">{done}</p>
      {asking === "replace" && (
        <Dialog
          title={words.replace}
          action={{ label: words.confirmReplace, dangerous: true, run: replace }}
          onClose={close}
        >
          <p>{words.replaceWarning}</p>
        </Dialog>
      )}
      {asking === "signOut" && (
        <Dialog
          title={words.signOut}
          action={{ label: words.confirmSignOut, dangerous: true, run: forgetAll }}
          onClose={close}
        >
          <p>{words.signOutWarning}</p>
          {earlierTokens().length > 0 && <p>{words.earlierGoToo}</p>}
          {unsaved > 0 && <p>{words.unsavedGoToo(unsaved)}</p>}
        </Dialog>
      )}
    </>
  );
}

/** Leaves the next user of the browser nothing of this one's. */
function forgetAll(): void {
  abandon(() => true);
  connection.value.losses.forEach(dismiss);
  signOut();
}
