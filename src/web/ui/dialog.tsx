import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../api/failure";
import { translated } from "../language";
import { Button } from "./button";
import { showFailure } from "./message";
import { FailureNotice } from "./notice";

const words = translated({
  en: { cancel: "Cancel", close: "Close", waiting: "Waiting…" },
  ko: { cancel: "취소", close: "닫기", waiting: "기다리는 중…" },
});

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  /** The dialog stays open until this is done, and shows its failure. Closing the dialog does not stop it. */
  readonly action?: { readonly label: string; readonly dangerous?: boolean; readonly run: () => unknown };
  readonly onClose: () => void;
}

export function Dialog({ title, children, action, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function confirm(event: Event): Promise<void> {
    event.preventDefault();
    // One dialog may stand inside another.
    event.stopPropagation();
    setBusy(true);
    setFailure(undefined);
    try {
      await action?.run();
      dialog.current?.close();
    } catch (thrown) {
      if (dialog.current?.open) setFailure(Failure.from(thrown));
      else showFailure(thrown);
    }
    setBusy(false);
  }

  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <form class="stack" onSubmit={(event) => void confirm(event)}>
        <h2>{title}</h2>
        {children}
        {failure && <FailureNotice failure={failure} />}
        <div class="row end">
          <Button label={action && !busy ? words.cancel : words.close} onClick={() => dialog.current?.close()} />
          {action && (
            <Button
              label={busy ? words.waiting : action.label}
              look={action.dangerous ? "danger" : "primary"}
              disabled={busy}
            />
          )}
        </div>
      </form>
    </dialog>
  );
}
