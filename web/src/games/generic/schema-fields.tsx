import type { ComponentChildren } from "preact";
import { Choice } from "../../../../packages/games/kit/choice.tsx";
import { TextField } from "../../../../packages/games/kit/text-field.tsx";
import { wordsOf } from "../../platform/i18n.ts";
import { inWords } from "./in-words.ts";
import { isFields } from "./readable.tsx";

const t = wordsOf("generic");

/** The part of JSON Schema that gets a control of its own. Anything else is typed as JSON. */
export interface Schema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  /** The game's labels for its choices. */
  values?: Record<string, string>;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface FieldProps {
  label: string;
  schema: Schema;
  required: boolean;
  value: unknown;
  /** Undefined leaves the field out. */
  onChange(value: unknown): void;
}

function JsonField({ label, schema, required, value, onChange }: FieldProps): ComponentChildren {
  function take(text: string): string | null {
    try {
      onChange(text.trim() ? JSON.parse(text) : undefined);
      return null;
    } catch {
      // Where a number or a word will do, as for `first`, the word needs no quotes.
      if (schema.type || !/^[\p{L}\s-]+$/u.test(text)) return t("notJson");
      onChange(text.trim());
      return null;
    }
  }
  return (
    <TextField
      {...{ label, required }}
      help={`${schema.description ?? ""} ${t("json")}`}
      placeholder={JSON.stringify(schema.default)}
      lines={schema.type ? 2 : 1}
      text={JSON.stringify(value) ?? ""}
      onText={take}
    />
  );
}

function ScalarField({ label, schema, required, value, onChange }: FieldProps): ComponentChildren {
  const kind =
    schema.type === "string"
      ? { type: "text" as const }
      : {
          type: "number" as const,
          min: schema.minimum,
          max: schema.maximum,
          step: schema.type === "integer" ? 1 : "any",
        };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...kind}
        required={required}
        defaultValue={String(value ?? "")}
        placeholder={String(schema.default ?? "")}
        onInput={({ currentTarget: input }) =>
          onChange(input.value === "" ? undefined : kind.type === "text" ? input.value : input.valueAsNumber)
        }
      />
    </label>
  );
}

function Field(props: FieldProps): ComponentChildren {
  const { label, schema, onChange } = props;
  const value = props.value ?? schema.default;
  const described = (control: ComponentChildren): ComponentChildren => (
    <div>
      {control}
      {schema.description && <p class="muted">{schema.description}</p>}
    </div>
  );
  if (schema.enum) {
    const choices = schema.enum.map((choice): [unknown, string] => [
      choice,
      schema.values?.[`${choice}`] ?? inWords(choice),
    ]);
    return described(<Choice legend={label} options={choices} value={value} onChange={onChange} />);
  }
  if (schema.type === "boolean") {
    return described(
      <label class="check">
        <input type="checkbox" checked={value === true} onChange={() => onChange(value !== true)} />
        {label}
      </label>,
    );
  }
  const scalar = ["string", "integer", "number"].includes(schema.type ?? "");
  return scalar ? described(<ScalarField {...props} />) : <JsonField {...props} />;
}

function needed(schema: Schema, name: string): boolean {
  return schema.required?.includes(name) === true && schema.properties?.[name]?.default === undefined;
}

/** Fills in the required checkboxes and choices, which show an answer before they are touched. */
export function withDefaults(schema: Schema | undefined, value: object): object {
  const implied = Object.entries(schema?.properties ?? {})
    .filter(([name, field]) => schema && needed(schema, name) && (field.enum || field.type === "boolean"))
    .map(([name, field]) => [name, field.enum?.[0] ?? false]);
  return { ...Object.fromEntries(implied), ...value };
}

interface SchemaFieldsProps {
  /** Names the whole value, when the schema lists no fields. */
  label: string;
  schema: Schema | undefined;
  value: object;
  onChange(value: object): void;
}

export function SchemaFields({ label, schema = {}, value, onChange }: SchemaFieldsProps): ComponentChildren {
  if (!schema.properties) {
    const take = (whole: unknown): void => onChange(isFields(whole) ? whole : {});
    return (
      <JsonField
        {...{ label, value }}
        schema={{ ...schema, type: "object" }}
        required={false}
        onChange={take}
      />
    );
  }
  const fields: Record<string, unknown> = { ...withDefaults(schema, value) };
  return Object.entries(schema.properties).map(([name, field]) => (
    <Field
      key={name}
      label={field.title ?? name}
      schema={field}
      required={needed(schema, name)}
      value={fields[name]}
      onChange={(changed) => onChange({ ...fields, [name]: changed })}
    />
  ));
}
