import "./notice.css";
import { CircleAlert, type LucideIcon, RefreshCw, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Failure } from "../api/failure";
import { translated } from "../language";
import { Button } from "./button";
import { describeCause } from "./cause-words";
import { clearMessage, message } from "./message";
import { describeFailure, describeWarning } from "./notice-words";
import type { Loaded } from "./use-load";
import { useStore } from "./use-store";

const words = translated({ en: { retry: "Try again" }, ko: { retry: "다시 시도" } });

interface Props {
  readonly tone: "info" | "warning" | "failure";
  readonly icon: LucideIcon;
  readonly text: string;
  /** What exactly is wrong, and where. */
  readonly cause?: string;
  /** In the server's own words. */
  readonly detail?: string;
  readonly children?: ComponentChildren;
}

export function Notice({ tone, icon: Icon, text, cause, detail, children }: Props): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "failure" ? "alert" : undefined}>
      <Icon size={18} />
      <p>
        {text} {cause}
        {detail && <small lang="en">{detail}</small>}
      </p>
      {children}
    </div>
  );
}

export function FailureNotice({ failure, children }: { failure: Failure; children?: ComponentChildren }): VNode {
  return (
    <Notice
      tone="failure"
      icon={CircleAlert}
      text={describeFailure(failure.code)}
      cause={describeCause(failure)}
      detail={failure.message}
    >
      {children}
    </Notice>
  );
}

export function LoadFailure({ of: { failure, reload } }: { of: Loaded<unknown> }): VNode | null {
  const inBar = useStore(message);
  const isShown = failure?.worthShowing;
  useLayoutEffect(() => {
    // What is said here is not said again in the bar.
    if (isShown && inBar instanceof Failure && inBar.code === failure.code) clearMessage();
  });

  if (!isShown) return null;
  return (
    <FailureNotice failure={failure}>
      {failure.code !== "NOT_FOUND" && <Button label={words.retry} icon={RefreshCw} onClick={reload} />}
    </FailureNotice>
  );
}

export function Warnings({ warnings }: { warnings: readonly { code: string; message: string }[] }): VNode {
  return (
    <>
      {warnings.map(({ code, message }) => (
        <Notice key={code} tone="warning" icon={TriangleAlert} text={describeWarning(code)} detail={message} />
      ))}
    </>
  );
}
