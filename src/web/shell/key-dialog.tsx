import { Copy, RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { untilAnswered } from "../api/connection";
import { Failure, found } from "../api/failure";
import { graphql } from "../api/graphql";
import { currentKey, isKnown, keptKeys, preferKey } from "../api/keys";
import { send } from "../api/send";
import { visit } from "../route";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { FailureNotice } from "../ui/notice";
import { useStore } from "../ui/use-store";
import { words } from "./words";

const KEY_START_SHOWN = 6;

const ReplaceToken = graphql(`
  mutation ReplaceToken {
    replaceToken {
      token
    }
  }
`);

export function KeyDialog({ onClose }: { onClose: () => void }): VNode {
  const key = useStore(currentKey);
  const [pasted, setPasted] = useState("");
  const earlier = keptKeys().filter((other) => other !== key);

  return (
    <Dialog
      title={words.key}
      action={pasted ? { label: words.useKey, run: () => adopt(pasted) } : undefined}
      onClose={onClose}
    >
      {key === null ? <p class="muted">{words.guest}</p> : <OwnKey value={key} />}
      <label class="paste-key">
        {words.paste}
        <input
          class="field key"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {earlier.length > 0 && (
        <div class="row muted">
          {words.earlierKeys}
          {earlier.map((other) => (
            <Button key={other} label={`${other.slice(0, KEY_START_SHOWN)}…`} onClick={() => setPasted(other)} />
          ))}
        </div>
      )}
    </Dialog>
  );
}

function OwnKey({ value }: { value: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [stage, setStage] = useState<"copied" | "asking" | "replacing" | "replaced" | Failure>();

  function copy(): void {
    field.current?.select();
    // The newer clipboard API is missing over plain HTTP, as on a classroom's network.
    if (document.execCommand("copy")) setStage("copied");
  }

  async function replace(): Promise<void> {
    setStage("replacing");
    const { token } = found((await send(ReplaceToken, {})).replaceToken);
    // It is kept before it is first used, because that use ends the old one.
    preferKey(token);
    await adopt(token);
    setStage("replaced");
  }

  const isAsking = stage === "asking" || stage === "replacing";
  const said = {
    copied: words.copied,
    asking: words.replaceHelp,
    replacing: words.status.waiting,
    replaced: words.replaced,
  };
  return (
    <>
      <p class="muted">{words.keyHelp}</p>
      <input ref={field} class="field key" aria-label={words.key} readOnly value={value} />
      <div class="row">
        <Button label={words.copy} icon={Copy} onClick={copy} />
        <Button label={words.replace} icon={RefreshCw} disabled={isAsking} onClick={() => setStage("asking")} />
        {isAsking && (
          <Button
            label={words.confirmReplace}
            look="danger"
            disabled={stage === "replacing"}
            onClick={() => void replace().catch((thrown) => setStage(Failure.from(thrown)))}
          />
        )}
      </div>
      <div aria-live="polite">
        {stage instanceof Failure ? <FailureNotice failure={stage} /> : stage && said[stage]}
      </div>
    </>
  );
}

/** Takes a key as people copy it, with spaces, quotes or "Bearer" round it, once the server has owned to it. */
async function adopt(pasted: string): Promise<void> {
  const key = /^\W*?(?:bearer\s+)?([\w-]+)\W*$/i.exec(pasted)?.[1];
  if (!key || !(await untilAnswered((signal) => isKnown(key, signal), visit.value.signal))) {
    throw new Failure("UNKNOWN_KEY");
  }
  preferKey(key);
}
