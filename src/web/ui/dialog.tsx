import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { translated } from "../language";
import { Button } from "./button";

const words = translated({ en: { cancel: "Cancel" }, ko: { cancel: "취소" } });

interface Props {
  readonly title: string;
  readonly confirm: string;
  readonly dangerous?: boolean;
  readonly children: ComponentChildren;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function Dialog({ title, confirm, dangerous, children, onConfirm, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <form method="dialog" class="stack" onSubmit={onConfirm}>
        <h2>{title}</h2>
        {children}
        <div class="row end">
          <Button label={words.cancel} onClick={() => dialog.current?.close()} />
          <Button label={confirm} look={dangerous ? "danger" : "primary"} />
        </div>
      </form>
    </dialog>
  );
}
