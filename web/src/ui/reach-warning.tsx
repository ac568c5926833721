import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";
import { reachOf } from "../platform/reach.ts";

const t = translated({
  en: {
    device:
      "This link opens only on this computer. For a friend elsewhere, use a tunnel, as Turnlog's README shows. For one on your network, start it with",
    network:
      "This link opens only on your own network. For a friend elsewhere, use a tunnel, as Turnlog's README shows.",
  },
  ru: {
    device:
      "Эта ссылка откроется только на этом компьютере. Для друга из другой сети нужен туннель: см. README Turnlog. Для своей сети запустите его с",
    network:
      "Эта ссылка откроется только в вашей сети. Для друга из другой сети нужен туннель: см. README Turnlog.",
  },
});

/** Says so if a link to this address won't open for a friend on another network. */
export function ReachWarning({ link }: { link: string }): ComponentChildren {
  const reach = reachOf(new URL(link).hostname);
  return (
    reach !== "anyone" && (
      <p class="note small">
        {t[reach]} {reach === "device" && <code>--host 0.0.0.0</code>}
      </p>
    )
  );
}
