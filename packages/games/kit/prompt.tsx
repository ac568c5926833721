import type { ComponentChildren } from "preact";

interface PromptProps {
  id?: string;
  /** How to play by keyboard. It takes the text's place while the keyboard's focus is on the board. */
  keys?: string;
  /** What just went wrong, or needs saying aloud. It takes the place of both. */
  note?: string | null;
  children: ComponentChildren;
}

/** The line by a board that says what to do next. */
export function Prompt({ id, keys, note, children }: PromptProps): ComponentChildren {
  return (
    <p class="board-prompt">
      <span class="board-note" aria-live="polite">
        {note}
      </span>
      <span class="board-advice">{children}</span>
      <span class="board-keys" id={id}>
        {keys}
      </span>
    </p>
  );
}
