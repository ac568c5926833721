import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";
import { reachOf } from "../platform/reach.ts";

const t = wordsOf("reachWarning");

/** Says so if a link to this address won't open for a friend on another network. */
export function ReachWarning({ link }: { link: string }): ComponentChildren {
  const reach = reachOf(new URL(link).hostname);
  return (
    reach !== "anyone" && (
      <p class="note small">
        {t(reach)} {reach === "device" && <code>--host 0.0.0.0</code>}
      </p>
    )
  );
}
