import type { ComponentChildren } from "preact";
import type { Match } from "../../../packages/match/index.ts";
import { nameOf, titleOf } from "../describe/wording.ts";
import { translated } from "../platform/i18n.ts";
import { reachOf } from "../platform/reach.ts";
import { LinkBox } from "./link-box.tsx";

const t = translated({
  en: {
    invitation: "Invitation",
    text: (name: string, game: string) => `${name} invites you to play ${game}`,
    device:
      "This link opens only on this computer. For a friend elsewhere, use a tunnel, as Turnlog's README shows. For one on your network, start it with",
    network:
      "This link opens only on your own network. For a friend elsewhere, use a tunnel, as Turnlog's README shows.",
  },
  ru: {
    invitation: "Приглашение",
    text: (name, game) => `${name} приглашает вас сыграть: ${game}`,
    device:
      "Эта ссылка откроется только на этом компьютере. Для друга из другой сети нужен туннель: см. README Turnlog. Для своей сети запустите его с",
    network:
      "Эта ссылка откроется только в вашей сети. Для друга из другой сети нужен туннель: см. README Turnlog.",
  },
});

export function InviteBox({
  match,
  seat,
  link,
}: {
  match: Match;
  seat: number;
  link: string;
}): ComponentChildren {
  const several = match.vacant.length > 1 || match.labels[seat - 1]?.name || match.phase !== "joining";
  const label = several ? `${t.invitation}: ${nameOf(match, seat)}` : t.invitation;
  return (
    <LinkBox kind="invite" label={label} link={link} text={t.text(match.creator, titleOf(match.type))} />
  );
}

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
