import { Download, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteSession, renameSession } from "../api/commands";
import { identity, personalStore } from "../api/identity";
import { translated } from "../language";
import { LessonDeleteWarning } from "../lesson/delete-warning";
import { Button } from "../ui/button";
import { closeDialog, Dialog, openDialog } from "../ui/dialog";
import { saveFile } from "../ui/save-file";
import { useTask } from "../ui/use-task";
import { loadDocument, type Session } from "./load-session";
import { LONGEST_TITLE, tagOf, titleOf } from "./title";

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

type Listed = Pick<Session, "id" | "kind" | "title" | "editable">;

interface Props {
  readonly session: Listed;
  /** Called whatever the outcome, since a rename with no answer may have been stored. */
  readonly onRenamed: () => void;
  /** Not called if the user has closed the dialog by then. */
  readonly onDeleted: () => void;
}

/** A title that could not be stored is there again when its dialog is next opened. */
const unsavedTitle = personalStore<{ id: string; title: string } | undefined>(undefined);

export function SessionActions(props: Props): VNode {
  const { session } = props;
  const { run } = useTask();
  const rename = (): void => openDialog.set(<RenameDialog {...props} />);
  const remove = (): void => openDialog.set(<DeleteDialog {...props} />);

  return (
    <div class="actions">
      {session.editable && <Button label={words.rename} icon={Pencil} look="icon" onClick={rename} />}
      <Button label={words.export} icon={Download} look="icon" onClick={() => run(() => download(session))} />
      {session.editable && <Button label={words.delete} icon={Trash2} look="icon" onClick={remove} />}
    </div>
  );
}

function RenameDialog({ session, onRenamed }: Props): VNode {
  const { id } = session;
  const [title, setTitle] = useState((unsavedTitle.value?.id === id ? unsavedTitle.value : session).title ?? "");

  async function rename(signal: AbortSignal): Promise<void> {
    unsavedTitle.set({ id, title });
    await renameSession(id, title, signal).finally(onRenamed);
    unsavedTitle.set(undefined);
  }

  return (
    <Dialog title={words.rename} action={{ label: words.save, run: rename }} onClose={closeDialog}>
      <input
        class="field"
        aria-label={words.title}
        maxLength={LONGEST_TITLE}
        value={title}
        onInput={(event) => setTitle(event.currentTarget.value)}
      />
    </Dialog>
  );
}

function DeleteDialog({ session, onDeleted }: Props): VNode {
  const run = (signal: AbortSignal): Promise<void> => deleteSession(session.id, signal).then(onDeleted);
  return (
    <Dialog title={words.deleteTitle} action={{ label: words.delete, dangerous: true, run }} onClose={closeDialog}>
      <p class="row">
        <bdi class="title">{titleOf(session)}</bdi> <span class="muted">{tagOf(session)}</span>
      </p>
      <p>{words.deleteWarning}</p>
      {identity.value.player && <LessonDeleteWarning id={session.id} />}
    </Dialog>
  );
}

async function download(session: Listed): Promise<void> {
  const { document: text } = await loadDocument(session.id);
  saveFile(titleOf(session), "json", text);
}
