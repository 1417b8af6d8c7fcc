import { CircleCheck, KeyRound, RefreshCw, X } from "lucide-preact";
import type { VNode } from "preact";
import { obstacleIn, overdue, retryNow } from "../api/connection";
import { Failure } from "../api/failure";
import { keyTrouble } from "../api/keys";
import { pending } from "../api/outbox";
import { sessionAddress } from "../route";
import { Button } from "../ui/button";
import { clearMessage, message } from "../ui/message";
import { FailureNotice, Notice } from "../ui/notice";
import { describeFailure } from "../ui/notice-words";
import { useStore } from "../ui/use-store";
import { words } from "./words";

/** The page's one place for what is going wrong. It has a row of its own, so it covers nothing. */
export function MessageBar({ onEnterKey }: { onEnterKey: () => void }): VNode {
  const obstacle = obstacleIn(useStore(overdue));
  const unconfirmed = useStore(pending).length;
  const trouble = useStore(keyTrouble);
  const last = useStore(message);
  const dismiss = (onClick: () => void): VNode => (
    <Button label={words.dismiss} icon={X} look="icon" onClick={onClick} />
  );

  return (
    <div class="message-bar" aria-live="polite">
      {obstacle && (
        <Notice
          tone="warning"
          icon={RefreshCw}
          text={describeFailure(obstacle.code)}
          cause={words.retrying(unconfirmed)}
        >
          <Button label={words.retryNow} onClick={retryNow} />
        </Notice>
      )}
      {trouble && (
        <Notice tone="info" icon={KeyRound} text={words.keyTrouble[trouble]}>
          <Button label={words.enterKey} look="primary" onClick={onEnterKey} />
          {dismiss(() => keyTrouble.set(undefined))}
        </Notice>
      )}
      {last instanceof Failure ? (
        <FailureNotice failure={last}>{dismiss(clearMessage)}</FailureNotice>
      ) : (
        last && (
          <Notice tone="info" icon={CircleCheck} text={words.made}>
            <a class="button primary" href={sessionAddress(last.id)}>
              {words.open}
            </a>
            {dismiss(clearMessage)}
          </Notice>
        )
      )}
    </div>
  );
}
