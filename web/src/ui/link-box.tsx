import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { wordsOf } from "../platform/i18n.ts";
import { canShare, copy, share } from "../platform/share.ts";
import { Action } from "./action.tsx";
import { onDemand } from "./loading.tsx";
import { notify } from "./notice.tsx";

const t = wordsOf("linkBox");

const QrCode = onDemand(() => import("./qr-code.tsx"));

interface LinkBoxProps {
  /** Each kind has its own icon and colour, so that nobody sends the wrong one. */
  kind: "invite" | "watch" | "private";
  label: string;
  link: string;
  /** What the share sheet says beside the link. */
  text: string;
  /** Called when the link has been copied or shared. */
  onTaken?(): void;
  children?: ComponentChildren;
}

export function LinkBox({ kind, label, link, text, onTaken, children }: LinkBoxProps): ComponentChildren {
  const field = useRef<HTMLInputElement>(null);
  const showsCode = useSignal(false);
  async function copyLink(): Promise<void> {
    field.current?.select();
    if (!(await copy(link))) return notify(t("byHand"));
    notify(t("copied"));
    onTaken?.();
  }
  return (
    <fieldset class={`link-box stack ${kind}`}>
      <legend class={`icon ${kind}`}>{label}</legend>
      {children}
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={link}
        onFocus={() => field.current?.select()}
        onCopy={() => onTaken?.()}
      />
      <div class="row fill">
        <Action class={kind === "invite" ? "primary" : ""} run={copyLink}>
          {t("copy")}
        </Action>
        {canShare() && (
          <Action run={async () => ((await share(text, link)) ? onTaken?.() : copyLink())}>
            {t("share")}
          </Action>
        )}
        <button
          type="button"
          aria-expanded={showsCode.value}
          onClick={() => {
            showsCode.value = !showsCode.value;
          }}
        >
          {t("qr")}
        </button>
      </div>
      {showsCode.value && <QrCode text={link} label={`${t("qr")}: ${label}`} />}
    </fieldset>
  );
}
