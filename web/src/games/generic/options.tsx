import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { OptionsProps } from "../../../../packages/games/board.ts";
import { FirstMover } from "../../../../packages/games/kit/first-mover.tsx";
import { wordsOf } from "../../platform/i18n.ts";
import { type Schema, SchemaFields, withDefaults } from "./schema-fields.tsx";

const t = wordsOf("generic");

export default function Options(props: Omit<OptionsProps, "signal"> & { schema: Schema }): ComponentChildren {
  const { options, schema: whole, onChange } = props;
  const { first, ...properties } = whole.properties ?? {};
  // The referee reads `first` itself, so where it may be left to chance it gets the built-in games' control.
  const byDefault =
    first && JSON.stringify(first).includes('"random"') && (first.default as number | "random");
  const schema = byDefault ? { ...whole, properties } : whole;
  useEffect(() => {
    const filled = withDefaults(schema, options);
    if (Object.keys(filled).length > Object.keys(options).length) onChange(filled);
  });
  return (
    <div class="stack">
      <SchemaFields label={t("options")} schema={schema} value={options} onChange={onChange} />
      {byDefault && <FirstMover {...props} byDefault={byDefault} />}
    </div>
  );
}
