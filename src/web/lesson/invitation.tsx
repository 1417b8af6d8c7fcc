import { Copy, Maximize2, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { joinAddress } from "../route";
import { Store } from "../store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { useStore } from "../ui/use-store";
import { QrCode } from "./qr-code";
import { words } from "./words";

const CLASS_COMMAND = "npx puzzle-sessions --host 0.0.0.0";
const OWN_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;
const LONGEST_HOST = 253;

/** It outlives the component, so that it is still there on coming back from a participant's board. */
const typedHost = new Store("");

/** The way into a lesson, or else what keeps a class out. */
export function Invitation({ id, isLocal }: { id: string; isLocal: boolean }): VNode {
  const host = useStore(typedHost);
  const link = new URL(location.pathname + joinAddress(id), location.href);
  // A pasted address may have a scheme and a path. Whatever is no host leaves the link as it is.
  link.host = host.trim().replace(/^\w+:\/\//, "");

  return (
    <section class="invitation card stack" aria-label={words.inviteTitle}>
      <h2>{words.inviteTitle}</h2>
      {isLocal && (
        <>
          <p>{words.localServer}</p>
          <code>{CLASS_COMMAND}</code>
          <p>{words.localNext}</p>
        </>
      )}
      {!isLocal && OWN_MACHINE.test(location.hostname) && (
        <>
          <Notice tone="warning" icon={TriangleAlert} text={words.loopback} />
          <input
            class="field"
            aria-label={words.address}
            placeholder="192.168.0.12"
            inputMode="url"
            maxLength={LONGEST_HOST}
            value={host}
            onInput={(event) => typedHost.set(event.currentTarget.value)}
          />
        </>
      )}
      {!isLocal && <Link link={link.href} />}
    </section>
  );
}

function Link({ link }: { link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const [isEnlarged, setEnlarged] = useState(false);
  const code = <QrCode text={link} label={words.qrCode} />;

  function copy(): void {
    field.current?.select();
    // The newer clipboard API is missing over plain HTTP.
    if (document.execCommand("copy")) setCopied(link);
  }

  return (
    <>
      <p class="muted">{words.inviteHelp}</p>
      {code}
      <input ref={field} class="field" aria-label={words.link} readOnly value={link} />
      <div class="row">
        <Button label={words.copy} icon={Copy} onClick={copy} />
        <Button label={words.enlarge} icon={Maximize2} onClick={() => setEnlarged(true)} />
        <span aria-live="polite">{copied === link && words.copied}</span>
      </div>
      {isEnlarged && (
        <Dialog title={words.invited} onClose={() => setEnlarged(false)}>
          {code}
          <code>{link}</code>
        </Dialog>
      )}
    </>
  );
}
