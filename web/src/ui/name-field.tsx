import type { ComponentChildren } from "preact";
import { LIMITS } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { chosenName, suggestedName, typeName } from "../saved/name.ts";

const t = wordsOf("nameField");

export function NameField(): ComponentChildren {
  return (
    <label class="field name-field">
      <span>{t("name")}</span>
      <input
        autocomplete="nickname"
        maxLength={LIMITS.nameLength}
        placeholder={suggestedName()}
        value={chosenName.value ?? suggestedName()}
        onInput={({ currentTarget }) => typeName(currentTarget.value)}
      />
    </label>
  );
}
