import { Download, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteSession, exportSession, renameSession } from "../api/lifecycle";
import { translated } from "../language";
import { viewOf } from "../puzzles/views";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useTask } from "../ui/use-task";
import type { Session } from "./load-session";

const words = translated({
  en: {
    rename: "Rename",
    title: "Title",
    save: "Save",
    export: "Export",
    delete: "Delete",
    deleteTitle: "Delete this session?",
    deleteWarning: (title: string) => `“${title}” and its history will be gone for good.`,
  },
  ko: {
    rename: "이름 바꾸기",
    title: "이름",
    save: "저장",
    export: "내보내기",
    delete: "삭제",
    deleteTitle: "세션을 삭제할까요?",
    deleteWarning: (title) => `“${title}” 세션과 모든 기록이 삭제되며, 되돌릴 수 없습니다.`,
  },
});

const LONGEST_TITLE = 200;

type Listed = Pick<Session, "id" | "kind" | "title" | "editable">;

export function titleOf({ title, kind }: Listed): string {
  return title ?? viewOf(kind).words.name;
}

interface Props {
  readonly session: Listed;
  readonly onRenamed: () => void;
  readonly onDeleted: () => void;
}

export function SessionActions({ session, onRenamed, onDeleted }: Props): VNode {
  const { id, editable } = session;
  const [asking, setAsking] = useState<"rename" | "delete">();
  const [title, setTitle] = useState("");
  const { run } = useTask();
  const close = (): void => setAsking(undefined);

  function askTitle(): void {
    setTitle(session.title ?? "");
    setAsking("rename");
  }

  return (
    <div>
      {editable && <Button label={words.rename} icon={Pencil} look="icon" onClick={askTitle} />}
      <Button label={words.export} icon={Download} look="icon" onClick={() => run(() => download(session))} />
      {editable && <Button label={words.delete} icon={Trash2} look="icon" onClick={() => setAsking("delete")} />}
      {asking === "rename" && (
        <Dialog
          title={words.rename}
          confirm={words.save}
          onConfirm={() => run(() => renameSession(id, title).then(onRenamed))}
          onClose={close}
        >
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
          confirm={words.delete}
          dangerous
          onConfirm={() => run(() => deleteSession(id).then(onDeleted))}
          onClose={close}
        >
          <p>{words.deleteWarning(titleOf(session))}</p>
        </Dialog>
      )}
    </div>
  );
}

async function download(session: Listed): Promise<void> {
  const href = URL.createObjectURL(new Blob([await exportSession(session.id)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${titleOf(session)}.json` }).click();
  URL.revokeObjectURL(href);
}
