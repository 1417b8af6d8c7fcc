import "./notice.css";
import { CircleAlert, type LucideIcon, RefreshCw, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Warning } from "../../puzzles/rules";
import type { Failure } from "../api/failure";
import { translated } from "../language";
import { Button } from "./button";
import { describeFailure, describeWarning } from "./failure-words";
import type { Loaded } from "./use-load";

const words = translated({ en: { retry: "Try again" }, ko: { retry: "다시 시도" } });

interface Props {
  readonly tone: "info" | "warning" | "failure";
  readonly icon: LucideIcon;
  readonly text: string;
  /** In the server's own words. */
  readonly detail?: string;
  readonly children?: ComponentChildren;
}

export function Notice({ tone, icon: Icon, text, detail, children }: Props): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "failure" ? "alert" : undefined}>
      <Icon size={18} />
      <p>
        {text}
        {detail && <small lang="en">{detail}</small>}
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function FailureNotice({ failure, children }: { failure: Failure; children?: ComponentChildren }): VNode {
  return (
    <Notice tone="failure" icon={CircleAlert} {...describeFailure(failure)}>
      {children}
    </Notice>
  );
}

export function LoadFailure({ of: { failure, reload } }: { of: Loaded<unknown> }): VNode | null {
  if (!failure?.worthShowing) return null;
  return (
    <FailureNotice failure={failure}>
      {failure.code !== "NOT_FOUND" && <Button label={words.retry} icon={RefreshCw} onClick={reload} />}
    </FailureNotice>
  );
}

export function Warnings({ warnings }: { warnings: readonly Warning[] }): VNode {
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning.code} tone="warning" icon={TriangleAlert} {...describeWarning(warning)} />
      ))}
    </>
  );
}
