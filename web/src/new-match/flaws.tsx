import type { ComponentChildren } from "preact";
import type { Flaw } from "../../../packages/games/game.ts";
import { wordsOf } from "../platform/i18n.ts";

const t = wordsOf("newMatchFlaws");

interface FlawsProps {
  flaws: Flaw[];
  /** The options' JSON Schema, for a game whose form is made from it. */
  schema: { properties?: Record<string, { title?: string }> } | undefined;
}

/** What the server found wrong with a form's options. A field is named as the form labels it, or not at all. */
export function Flaws({ flaws, schema }: FlawsProps): ComponentChildren {
  return (
    <div class="note" role="alert">
      <p>{t("refused")}</p>
      {flaws.map(({ path, message }) => {
        const [, name = ""] = path.split(".");
        const field = schema?.properties?.[name];
        return (
          <p key={path} lang="en">
            {field && <b>{field.title ?? name}: </b>}
            {message}
          </p>
        );
      })}
    </div>
  );
}
