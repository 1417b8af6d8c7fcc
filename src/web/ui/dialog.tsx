import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure, hasCode } from "../api/failure";
import { personalStore } from "../api/identity";
import { translated } from "../language";
import { visit } from "../route";
import { Button } from "./button";
import { FailureNotice } from "./notice";

const words = translated({
  en: { cancel: "Cancel", close: "Close", waiting: "Waiting…" },
  ko: { cancel: "취소", close: "닫기", waiting: "기다리는 중…" },
});

/** A dialog that must outlast what opened it, as when a row leaves its list. It ends with the visit or the player. */
export const openDialog = personalStore<VNode | undefined>(undefined);

export function closeDialog(): void {
  openDialog.set(undefined);
}

visit.listen(closeDialog);

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  /** The dialog stays open until this is done, and shows its failure. Closing the dialog aborts the signal. */
  readonly action?: {
    readonly label: string;
    readonly dangerous?: boolean;
    readonly run: (signal: AbortSignal) => unknown;
  };
  readonly onClose: () => void;
}

export function Dialog({ title, children, action, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const [closing] = useState(() => new AbortController());
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => closing.abort();
  }, []);

  // The element's own event comes a moment later, in which a reply could still arrive.
  function close(): void {
    closing.abort();
    dialog.current?.close();
  }

  async function confirm(event: Event): Promise<void> {
    event.preventDefault();
    // One dialog may stand inside another.
    event.stopPropagation();
    setBusy(true);
    setFailure(undefined);
    try {
      await action?.run(closing.signal);
      close();
    } catch (thrown) {
      if (!hasCode(thrown, "ABANDONED")) setFailure(Failure.from(thrown));
    }
    setBusy(false);
  }

  return (
    <dialog ref={dialog} class="card" aria-label={title} onCancel={close} onClose={onClose}>
      <form class="stack" onSubmit={(event) => void confirm(event)}>
        <h2>{title}</h2>
        {children}
        {failure && <FailureNotice failure={failure} />}
        <div class="row end">
          <Button label={action && !busy ? words.cancel : words.close} onClick={close} />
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
