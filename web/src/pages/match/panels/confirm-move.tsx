import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { ConfirmSwitch } from "../../../ui/confirm-switch.tsx";
import { describeLegal } from "../board.tsx";

const t = wordsOf("matchConfirm");

/** A key that is still down from making the move must not send it too. */
function passOverRepeats(event: KeyboardEvent): void {
  if (event.repeat) event.preventDefault();
}

export function ConfirmMove({ table, move }: { table: Table; move: object }): ComponentChildren {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const chooser = document.activeElement;
    button.current?.focus({ preventScroll: true });
    return () => (chooser instanceof HTMLElement ? chooser.focus({ preventScroll: true }) : undefined);
  }, []);
  return (
    <section class="note dock confirming" aria-label={t("unsent")}>
      <div class="row fill">
        <button type="button" onClick={() => table.confirming.cancel()}>
          {t("cancel")}
        </button>
        <button
          ref={button}
          type="button"
          class="primary"
          onKeyDown={passOverRepeats}
          onClick={() => table.confirming.send()}
        >
          {t("send", { move: describeLegal(table, move) })}
        </button>
      </div>
      <ConfirmSwitch />
    </section>
  );
}
