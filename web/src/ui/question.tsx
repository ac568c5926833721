import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";
import type { Asked } from "./confirm.tsx";
import { Dialog } from "./dialog.tsx";

const t = wordsOf("question");

export function Question({ title, detail, action, answer }: Asked): ComponentChildren {
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{detail}</p>
      <div class="row end">
        <button type="button" onClick={() => answer(false)}>
          {t("no")}
        </button>
        <button type="button" class="danger" onClick={() => answer(true)}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
