import { Copy, LogOut, RefreshCw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { discard, outbox, unsavedEntries } from "../api/outbox";
import { forgetKeys, replaceKey } from "../api/sign-in";
import { addNotes, earlierTokens, storedKey } from "../api/stored-key";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useStore } from "../ui/use-store";
import { words } from "./words";

/** The key that the browser holds, and what can be done with it. */
export function OwnKey({ token, isRefused }: { token: string; isRefused: boolean }): VNode {
  const [asking, setAsking] = useState<"replace" | "signOut">();
  const [isReplaced, setReplaced] = useState(false);
  const { hasCopy } = useStore(storedKey);
  const unsaved = unsavedEntries(useStore(outbox)).length;
  const close = (): void => setAsking(undefined);
  const replace = (signal: AbortSignal): Promise<void> => replaceKey(signal).then(() => setReplaced(true));

  return (
    <>
      <p class="muted">{isRefused ? words.refusedHelp : words.tokenHelp}</p>
      <KeyField token={token} note={isReplaced ? words.replaced : ""}>
        {!isRefused && <Button label={words.replace} icon={RefreshCw} onClick={() => setAsking("replace")} />}
        <Button label={words.signOut} icon={LogOut} onClick={() => setAsking("signOut")} />
      </KeyField>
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
          action={{ label: words.confirmSignOut, dangerous: true, run: signOut }}
          onClose={close}
        >
          <p>{hasCopy ? words.signOutWarning : words.noCopy}</p>
          <KeyField token={token} />
          {earlierTokens().length > 0 && <p>{words.earlierGoToo}</p>}
          {unsaved > 0 && <p>{words.unsavedGoToo(unsaved)}</p>}
        </Dialog>
      )}
    </>
  );
}

interface FieldProps {
  readonly token: string;
  readonly note?: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function KeyField({ token, note, children }: FieldProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    field.current?.select();
    // The newer clipboard API is missing over plain HTTP, as on a classroom's network.
    document.execCommand("copy");
  }

  // This also hears of a copy made by hand.
  function onCopy({ selectionStart, selectionEnd }: HTMLInputElement): void {
    if (selectionStart !== 0 || selectionEnd !== token.length) return;
    addNotes(token, { hasCopy: true, isOffered: false });
    setCopied(token);
  }

  return (
    <>
      <input
        ref={field}
        class="field token"
        aria-label={words.token}
        readOnly
        value={token}
        onCopy={(event) => onCopy(event.currentTarget)}
      />
      <div class="row">
        <Button label={words.copy} icon={Copy} onClick={copy} />
        {children}
      </div>
      <p aria-live="polite">{copied === token ? words.copied : note}</p>
    </>
  );
}

/** The key goes first, so that no tab takes the discarded presses for stored. */
function signOut(): void {
  const entries = outbox.value;
  forgetKeys();
  discard(entries);
}
