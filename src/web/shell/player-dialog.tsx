import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../api/failure";
import { departures, holdKey, identity, withIdentity } from "../api/identity";
import { outbox, unsavedEntries } from "../api/outbox";
import { checkKey, switchToEarlier } from "../api/sign-in";
import { earlierTokens, type Key, readKey } from "../api/stored-key";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useStore } from "../ui/use-store";
import { KeyField, OwnKey } from "./own-key";
import { isSiteUser, nameOf } from "./player-button";
import { words } from "./words";

const TOKEN_START_SHOWN = 6;

export function PlayerDialog({ onClose }: { onClose: () => void }): VNode {
  const who = useStore(identity);
  const departed = useStore(departures);
  const [pasted, setPasted] = useState("");
  const [answer, setAnswer] = useState<(agrees: boolean) => void>();
  const earlier = earlierTokens();

  async function signIn(closed: AbortSignal): Promise<void> {
    const wanted = withIdentity(closed);
    const key = await checkKey(pasted, wanted);
    const agrees = !wouldLoseSomething(key) || (await ask(wanted));
    if (!agrees || wanted.aborted) throw new Failure("ABANDONED");
    holdKey(key);
  }

  function ask(wanted: AbortSignal): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      setAnswer(() => resolve);
      wanted.addEventListener("abort", () => resolve(false));
    }).finally(() => setAnswer(undefined));
  }

  if (isSiteUser(who)) {
    return (
      <Dialog title={words.signedIn} onClose={onClose}>
        <bdi class="title">{nameOf(who)}</bdi>
      </Dialog>
    );
  }

  return (
    <Dialog title={words.token} action={pasted ? { label: words.useToken, run: signIn } : undefined} onClose={onClose}>
      <bdi class="title">{nameOf(who)}</bdi>
      {who.token === null ? (
        <p class="muted">{words.guestHelp}</p>
      ) : (
        <OwnKey key={departed} token={who.token} isRefused={who.trouble === "refused"} />
      )}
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
      {answer && <SwitchQuestion token={who.token} answer={answer} />}
    </Dialog>
  );
}

/** Whether taking this key would forget one that has no copy, or leave unsaved moves behind. */
function wouldLoseSomething({ token, player }: Key): boolean {
  const held = readKey();
  if (token === held.token || player?.id === identity.value.player?.id) return false;
  return (held.token !== null && !held.hasCopy) || unsavedEntries(outbox.value).length > 0;
}

function SwitchQuestion({ token, answer }: { token: string | null; answer: (agrees: boolean) => void }): VNode {
  const unsaved = unsavedEntries(useStore(outbox)).length;
  const [hadCopy] = useState(readKey().hasCopy);
  const label = token === null ? words.useToken : words.confirmSignOut;

  return (
    <Dialog
      title={token === null ? words.useToken : words.switchTitle}
      action={{ label, dangerous: true, run: () => answer(true) }}
      onClose={() => answer(false)}
    >
      {token !== null && !hadCopy && <p>{words.noCopy}</p>}
      {token !== null && <KeyField token={token} />}
      {unsaved > 0 && <p>{(token === null ? words.guestUnsavedWait : words.unsavedWait)(unsaved)}</p>}
    </Dialog>
  );
}
