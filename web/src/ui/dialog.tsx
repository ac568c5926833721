import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { wordsOf } from "../platform/i18n.ts";
import { Notice, openDialogs } from "./notice.tsx";

const t = wordsOf("dialog");

export interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus and closes it on Escape. */
export function Dialog({ title, onClose, children }: DialogProps): ComponentChildren {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement];
    dialog?.showModal();
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  /** One that is no longer rendered is closed too, which mustn't close whatever has taken its place. */
  function closed(): void {
    if (element.current) onClose();
  }
  return (
    <dialog ref={element} class="dialog" aria-labelledby={heading} onClose={closed}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="quiet" aria-label={t("close")} onClick={onClose}>
          ✕
        </button>
      </div>
      {children}
      <Notice />
    </dialog>
  );
}
