import { CircleAlert, CircleCheck, KeyRound, RefreshCw, X } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { recheckIdentity } from "../api/attempt";
import { connection, retryNow } from "../api/connection";
import { Failure } from "../api/failure";
import { identity } from "../api/identity";
import { countOthersUnsaved, dismiss, type Loss, lossesIn, outbox } from "../api/outbox";
import { addNotes, isKeyVolatile, storedKey } from "../api/stored-key";
import { sessionAddress } from "../route";
import type { Press } from "../session/log";
import { shorten, tagOf } from "../session/title";
import { Button } from "../ui/button";
import { describeFailure } from "../ui/failure-words";
import { message } from "../ui/message";
import { FailureNotice, Notice } from "../ui/notice";
import { useStore } from "../ui/use-store";
import { useKeyOffer } from "./key-offer";
import { words } from "./words";

const LONGEST_LIST = 80;

/** The page's one place for what is going wrong. */
export function MessageBar({ onShowKey }: { onShowKey: () => void }): VNode {
  const { overdue } = useStore(connection);
  const losses = lossesIn(useStore(outbox));
  const obstacle = overdue.find(({ failure }) => failure)?.failure;
  const { player, trouble } = useStore(identity);
  const { token } = useStore(storedKey);
  const offer = useKeyOffer();
  const last = useStore(message);
  const dismissLast = <Dismiss onClick={() => message.set(undefined)} />;

  return (
    <div class="message-bar" aria-live="polite">
      {last instanceof Failure && <FailureNotice failure={last}>{dismissLast}</FailureNotice>}
      {last && !(last instanceof Failure) && (
        <Notice tone="info" icon={CircleCheck} text={words.made}>
          <a class="button primary" href={sessionAddress(last.id)}>
            {words.open}
          </a>
          {dismissLast}
        </Notice>
      )}
      {losses.map((loss) => (
        <Notice key={loss.key} tone="failure" icon={CircleAlert} text={describeLoss(loss)}>
          <Dismiss onClick={() => dismiss(loss)} />
        </Notice>
      ))}
      {player === null && <LeftBehind />}
      {trouble && (
        <Notice tone="warning" icon={KeyRound} text={words.trouble[trouble]}>
          {trouble === "refused" && <Button label={words.retryNow} onClick={recheckIdentity} />}
          <Button label={words.enterToken} look="primary" onClick={onShowKey} />
          {trouble === "needed" && <Dismiss onClick={() => identity.update({ trouble: undefined })} />}
        </Notice>
      )}
      {offer === "notice" && (
        <Notice tone="warning" icon={KeyRound} text={isKeyVolatile() ? words.keyNotStored : words.keepKey}>
          <Button label={words.showKey} onClick={onShowKey} />
          <Dismiss onClick={() => addNotes(token, { isOffered: false })} />
        </Notice>
      )}
      {obstacle && (
        <Notice tone="warning" icon={RefreshCw} text={`${describeFailure(obstacle).text} ${words.retrying}`}>
          <Button label={words.retryNow} onClick={() => retryNow.emit()} />
        </Notice>
      )}
    </div>
  );
}

/** A login that has run out leaves a guest, who would otherwise see their last moves vanish with no word. */
function LeftBehind(): VNode | null {
  const count = useMemo(countOthersUnsaved, []);
  const [isDismissed, setDismissed] = useState(false);
  if (count === 0 || isDismissed) return null;
  return (
    <Notice tone="warning" icon={KeyRound} text={words.leftBehind(count)}>
      <Dismiss onClick={() => setDismissed(true)} />
    </Notice>
  );
}

function Dismiss({ onClick }: { onClick: () => void }): VNode {
  return <Button label={words.dismiss} icon={X} look="icon" onClick={onClick} />;
}

function describeLoss({ sessionId, presses, code, details }: Loss): string {
  const nameOf = ({ events }: Press): string =>
    events.map((event) => (event.type === "moved" ? event.move : words[event.type])).join(", ");
  const list = shorten(presses.map(nameOf).join(", "), LONGEST_LIST);
  return `${words.lost(presses.length, tagOf({ id: sessionId }), list)} ${describeFailure(new Failure(code, details)).text}`;
}
