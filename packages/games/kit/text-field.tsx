import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUniqueId } from "./unique-id.ts";

interface TextFieldProps {
  label: string;
  help?: string | undefined;
  placeholder?: string | undefined;
  /** More than one makes it a text area. */
  lines: number;
  required?: boolean;
  /** The value in its tidy form, shown whenever the reader isn't typing. */
  text: string;
  /** What is wrong with the value. */
  problem?: string | null;
  /** Returns why the text can't be read, or null once it has been taken. */
  onText(text: string): string | null;
}

/** A value typed as text. A problem is shown under it, and keeps the form from being sent. */
export function TextField(props: TextFieldProps): ComponentChildren {
  const [draft, setDraft] = useState<{ text: string; unreadable: string | null } | null>(null);
  const problem = draft?.unreadable ?? props.problem ?? "";
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => element.current?.setCustomValidity(problem), [problem]);
  const id = useUniqueId();
  const control = {
    id,
    ref: element,
    value: draft?.text ?? props.text,
    placeholder: props.placeholder,
    required: props.required,
    spellcheck: false,
    "aria-describedby": `${id}-note`,
    "aria-invalid": problem !== "",
    onInput(): void {
      const text = element.current?.value ?? "";
      setDraft({ text, unreadable: props.onText(text) });
    },
    onBlur: (): void => setDraft(problem ? draft : null),
    // The browser can't point at a field that is folded away.
    onInvalid: (): void => element.current?.closest("details")?.setAttribute("open", ""),
  };
  return (
    <div class="field text-field">
      <label for={id}>{props.label}</label>
      {props.lines > 1 ? <textarea rows={props.lines} {...control} /> : <input type="text" {...control} />}
      <p id={`${id}-note`} class={problem ? "muted field-problem" : "muted"}>
        {problem || props.help}
      </p>
    </div>
  );
}
