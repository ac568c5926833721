import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";
import type { Asked } from "./confirm.tsx";
import { Dialog } from "./dialog.tsx";

const t = translated({ en: { no: "No, go back" }, ru: { no: "Нет, назад" } });

export function Question({ title, detail, action, answer }: Asked): ComponentChildren {
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{detail}</p>
      <div class="row end">
        <button type="button" onClick={() => answer(false)}>
          {t.no}
        </button>
        <button type="button" class="danger" onClick={() => answer(true)}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
