import type { ComponentChildren } from "preact";
import type { Match } from "../../../packages/match/index.ts";
import { nameOf, titleOf } from "../describe/wording.ts";
import { translated } from "../platform/i18n.ts";
import { LinkBox } from "./link-box.tsx";

const t = translated({
  en: {
    invitation: "Invitation",
    text: (name: string, game: string) => `${name} invites you to play ${game}`,
  },
  ru: {
    invitation: "Приглашение",
    text: (name, game) => `${name} приглашает вас сыграть: ${game}`,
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
