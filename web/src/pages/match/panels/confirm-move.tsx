import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { ConfirmSwitch } from "../../../ui/confirm-switch.tsx";
import { describeLegal } from "../board.tsx";
import { useDock } from "../dock.ts";

const t = wordsOf("matchConfirm");

export function ConfirmMove({ table, move }: { table: Table; move: object }): ComponentChildren {
  const button = useRef<HTMLButtonElement>(null);
  const dock = useDock();
  function press(event: KeyboardEvent): void {
    // A key that is still down from making the move must not send it too.
    if (event.repeat && event.key !== "Tab") event.preventDefault();
    if (event.key === "Escape") table.confirming.cancel();
  }
  useLayoutEffect(() => {
    const chooser = document.activeElement;
    button.current?.focus({ preventScroll: true });
    return () => (chooser instanceof HTMLElement ? chooser.focus({ preventScroll: true }) : undefined);
  }, []);
  return (
    <section ref={dock} class="note dock confirming" aria-label={t("unsent")} onKeyDown={press}>
      <div class="row fill">
        <button type="button" onClick={() => table.confirming.cancel()}>
          {t("cancel")}
        </button>
        <button ref={button} type="button" class="primary" onClick={() => table.confirming.send()}>
          {t("send", { move: describeLegal(table, move) })}
        </button>
      </div>
      <ConfirmSwitch />
    </section>
  );
}
