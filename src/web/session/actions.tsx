import { Download, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteSession, exportSession, renameSession } from "../api/lifecycle";
import { pending, submit } from "../api/outbox";
import { translated } from "../language";
import { visit } from "../route";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { showFailure } from "../ui/message";
import { useStore } from "../ui/use-store";
import { useTask } from "../ui/use-task";
import { LONGEST_TITLE, shorten, titleOf } from "./title";
import type { Session } from "./use-live-session";

const words = translated({
  en: {
    rename: "Rename",
    title: "Title",
    save: "Save",
    export: "Export",
    delete: "Delete",
    deleting: "Deleting…",
    deleteTitle: "Delete this session?",
    deleteWarning: "The session and its history will be gone for good.",
  },
  ko: {
    rename: "이름 바꾸기",
    title: "이름",
    save: "저장",
    export: "내보내기",
    delete: "삭제",
    deleting: "삭제 중…",
    deleteTitle: "세션을 삭제할까요?",
    deleteWarning: "세션과 모든 기록이 삭제되며, 되돌릴 수 없습니다.",
  },
});

const LONGEST_FILE_NAME = 60;

/** Titles that were sent and not yet stored, by session. The dialog opens with one again. */
const unsavedTitles = new Map<string, string>();

type Listed = Pick<Session, "id" | "kind" | "title" | "editable">;

interface Props {
  readonly session: Listed;
  /** Not called if the user has gone elsewhere by then. */
  readonly onDeleted: () => void;
}

export function SessionActions({ session, onDeleted }: Props): VNode {
  const { id, editable } = session;
  const [asking, setAsking] = useState<"rename" | "delete">();
  const [title, setTitle] = useState("");
  const isDeleting = useStore(pending).some(({ command }) => command.type === "delete" && command.sessionId === id);
  const { run } = useTask();
  const close = (): void => setAsking(undefined);

  function askTitle(): void {
    setTitle(unsavedTitles.get(id) ?? session.title ?? "");
    setAsking("rename");
  }

  async function rename(): Promise<void> {
    unsavedTitles.set(id, title);
    await submit(renameSession(id, title));
    if (unsavedTitles.get(id) === title) unsavedTitles.delete(id);
  }

  function remove(): void {
    const { signal } = visit.value;
    submit(deleteSession(id)).then(() => signal.aborted || onDeleted(), showFailure);
  }

  return (
    <div class="actions">
      {isDeleting && <span class="muted">{words.deleting}</span>}
      {editable && <Button label={words.rename} icon={Pencil} look="icon" disabled={isDeleting} onClick={askTitle} />}
      <Button label={words.export} icon={Download} look="icon" onClick={() => run(() => download(session))} />
      {editable && (
        <Button
          label={words.delete}
          icon={Trash2}
          look="icon"
          disabled={isDeleting}
          onClick={() => setAsking("delete")}
        />
      )}
      {asking === "rename" && (
        <Dialog title={words.rename} action={{ label: words.save, run: rename }} onClose={close}>
          <input
            class="field"
            aria-label={words.title}
            maxLength={LONGEST_TITLE}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </Dialog>
      )}
      {asking === "delete" && (
        <Dialog
          title={words.deleteTitle}
          action={{ label: words.delete, dangerous: true, run: remove }}
          onClose={close}
        >
          <bdi class="title">{titleOf(session)}</bdi>
          <p>{words.deleteWarning}</p>
        </Dialog>
      )}
    </div>
  );
}

async function download(session: Listed): Promise<void> {
  const href = URL.createObjectURL(new Blob([await exportSession(session.id)], { type: "application/json" }));
  const name = `${shorten(titleOf(session), LONGEST_FILE_NAME)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
