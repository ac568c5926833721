import type { ComponentChildren } from "preact";
import type { Match } from "../../../packages/match/index.ts";
import { creatorOf, nameOf } from "../describe/wording.ts";
import { titleOf } from "../games/words.ts";
import { wordsOf } from "../platform/i18n.ts";
import { LinkBox } from "./link-box.tsx";

const t = wordsOf("inviteBox");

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
  const label = several ? `${t("invitation")}: ${nameOf(match, seat)}` : t("invitation");
  return (
    <LinkBox
      kind="invite"
      label={label}
      link={link}
      text={t("text", { name: creatorOf(match), game: titleOf(match.type) })}
    />
  );
}
