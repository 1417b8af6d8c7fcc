import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../api/failure";
import { translated } from "../language";
import { Button } from "./button";
import { FailureNotice } from "./notice";

const words = translated({ en: { dismiss: "Dismiss" }, ko: { dismiss: "닫기" } });

let show: ((failure: Failure | undefined) => void) | undefined;

export function showFailure(thrown: unknown): void {
  show?.(Failure.from(thrown));
}

export function clearToast(): void {
  show?.(undefined);
}

/** The page's one place for an action that failed. It stays until the next action, so there is time to read it. */
export function Toast(): VNode | null {
  const [failure, setFailure] = useState<Failure>();
  show = setFailure;

  if (!failure) return null;
  return (
    <div class="toast">
      <FailureNotice failure={failure}>
        <Button label={words.dismiss} icon={X} look="icon" onClick={clearToast} />
      </FailureNotice>
    </div>
  );
}
