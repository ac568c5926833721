import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";
import { confirmsMoves } from "../play/confirming.ts";

const t = wordsOf("matchConfirm");

export function ConfirmSwitch(): ComponentChildren {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={confirmsMoves.value}
        onChange={({ currentTarget }) => {
          confirmsMoves.value = currentTarget.checked;
        }}
      />
      {t("always")}
    </label>
  );
}
