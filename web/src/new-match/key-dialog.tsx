import { useSignal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasCode } from "../platform/api.ts";
import { wordsOf } from "../platform/i18n.ts";
import { place } from "../platform/router.ts";
import { load, save } from "../platform/storage.ts";
import { Form } from "../ui/action.tsx";
import { Dialog } from "../ui/dialog.tsx";

const t = wordsOf("newMatchKeyDialog");

/** Where `connection` finds it. */
const SAVED = "create-key";

/** Tries `create` with each key that is entered, until one is taken. Rejects with `refusal` if the player gives up. */
export function askForKey<Made>(create: () => Promise<Made>, refusal: unknown): Promise<Made> {
  const holder = document.body.appendChild(document.createElement("div"));
  const [page, changed] = [place.peek(), load(SAVED) !== undefined];
  let stopWatching = (): void => {};
  return new Promise<Made>((resolve, reject) => {
    let trying = false;
    const close = (): void => {
      render(null, holder);
      // A request on its way may yet make something, and its answer holds the only tokens.
      if (!trying) reject(refusal);
    };
    async function tryKey(key: string): Promise<boolean> {
      save(SAVED, key);
      trying = true;
      try {
        resolve(await create());
      } catch (error) {
        const isWrong = hasCode(error, "create-key-required");
        if (isWrong) save(SAVED, undefined);
        if (isWrong && holder.firstChild) return false;
        reject(error);
      } finally {
        trying = false;
      }
      return true;
    }
    stopWatching = place.subscribe((now) => now !== page && close());
    render(<KeyDialog changed={changed} tryKey={tryKey} onClose={close} />, holder);
  }).finally(() => {
    stopWatching();
    render(null, holder);
    holder.remove();
  });
}

interface KeyDialogProps {
  changed: boolean;
  /** False if the server refused the key. */
  tryKey(key: string): Promise<boolean>;
  onClose(): void;
}

function KeyDialog({ changed, tryKey, onClose }: KeyDialogProps): ComponentChildren {
  const input = useRef<HTMLInputElement>(null);
  const wrong = useSignal(false);
  useLayoutEffect(() => input.current?.focus(), []);
  async function submit(): Promise<void> {
    wrong.value = false;
    wrong.value = !(await tryKey(input.current?.value ?? ""));
    input.current?.select();
  }
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Form run={submit}>
        <p>
          {changed ? t("changed") : t("first")} {t("once")}
        </p>
        <label class="field">
          <span>{t("label")}</span>
          <input
            ref={input}
            required
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            aria-invalid={wrong.value}
          />
        </label>
        {wrong.value && (
          <p class="note" role="alert">
            {t("wrong")}
          </p>
        )}
        <div class="row end">
          <button type="submit" class="primary">
            {t("go")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
