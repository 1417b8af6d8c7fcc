import { Download, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteSession, renameSession } from "../api/commands";
import { translated } from "../language";
import { visit } from "../route";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useTask } from "../ui/use-task";
import { loadDocument, type Session } from "./load-session";
import { LONGEST_TITLE, shorten, tagOf, titleOf } from "./title";

const words = translated({
  en: {
    rename: "Rename",
    title: "Title",
    save: "Save",
    export: "Export",
    delete: "Delete",
    deleteTitle: "Delete this session?",
    deleteWarning: "The session and its history will be gone for good.",
  },
  ko: {
    rename: "이름 바꾸기",
    title: "이름",
    save: "저장",
    export: "내보내기",
    delete: "삭제",
    deleteTitle: "세션을 삭제할까요?",
    deleteWarning: "세션과 모든 기록이 삭제되며, 되돌릴 수 없습니다.",
  },
});

const LONGEST_FILE_NAME = 60;

type Listed = Pick<Session, "id" | "kind" | "title" | "editable">;

interface Props {
  readonly session: Listed;
  /** Called whatever the outcome, since a rename with no answer may have been stored. */
  readonly onRenamed: () => void;
  /** Not called if the user has gone elsewhere by then. */
  readonly onDeleted: () => void;
}

export function SessionActions({ session, onRenamed, onDeleted }: Props): VNode {
  const { id, editable } = session;
  const [asking, setAsking] = useState<"rename" | "delete">();
  // A title that could not be stored is there again when the dialog is next opened.
  const [unsaved, setUnsaved] = useState<string>();
  const [title, setTitle] = useState("");
  const { run } = useTask();
  const close = (): void => setAsking(undefined);

  function askTitle(): void {
    setTitle(unsaved ?? session.title ?? "");
    setAsking("rename");
  }

  async function rename(): Promise<void> {
    setUnsaved(title);
    await renameSession(id, title).finally(onRenamed);
    setUnsaved(undefined);
  }

  async function remove(): Promise<void> {
    const { signal } = visit.value;
    await deleteSession(id);
    if (!signal.aborted) onDeleted();
  }

  return (
    <div class="actions">
      {editable && <Button label={words.rename} icon={Pencil} look="icon" onClick={askTitle} />}
      <Button label={words.export} icon={Download} look="icon" onClick={() => run(() => download(session))} />
      {editable && <Button label={words.delete} icon={Trash2} look="icon" onClick={() => setAsking("delete")} />}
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
          <p class="row">
            <bdi class="title">{titleOf(session)}</bdi> <span class="muted">{tagOf(session)}</span>
          </p>
          <p>{words.deleteWarning}</p>
        </Dialog>
      )}
    </div>
  );
}

async function download(session: Listed): Promise<void> {
  const { document: text } = await loadDocument(session.id);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const name = `${shorten(titleOf(session), LONGEST_FILE_NAME)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
