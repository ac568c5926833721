import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { report } from "./notice.tsx";

type Work = () => unknown;

/** Runs one piece of work at a time, and tells the player if it fails. */
function useAction(work: Work): [busy: boolean, run: (event: Event) => Promise<void>] {
  const busy = useSignal(false);
  async function run(event: Event): Promise<void> {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    try {
      await work();
    } catch (error) {
      report(error);
    }
    busy.value = false;
  }
  return [busy.value, run];
}

interface ActionProps {
  run: Work;
  class?: string;
  label?: string;
  /** It stays in the tab order, so that the keyboard's focus isn't lost when it switches off. */
  off?: boolean;
  children?: ComponentChildren;
}

export function Action({ run, class: names, label, off, children }: ActionProps): ComponentChildren {
  const [busy, onClick] = useAction(() => off || run());
  return (
    <button
      type="button"
      class={names}
      aria-label={label}
      aria-disabled={off}
      aria-busy={busy}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export function Form({ run, class: names = "stack", label, children }: ActionProps): ComponentChildren {
  const [busy, onSubmit] = useAction(run);
  return (
    <form class={names} aria-label={label} aria-busy={busy} onSubmit={onSubmit}>
      {children}
    </form>
  );
}
